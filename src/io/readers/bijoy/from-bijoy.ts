import { looksLikeBijoy } from '../encodings.ts';
import type { Prose, SourceTable } from '../source.ts';
import { findColumns, sampleColumns } from '../tables/columns.ts';
import { toUnicode } from './to-unicode.ts';

/** Bijoy uses no letter beyond Windows-1252. */
const UNICODE_LETTER = /(?![\0-\u02ff])\p{L}/gu;
/** As Bijoy, these words would begin with a sign, or put a vowel sign on no consonant. */
const IMPOSSIBLE = /^(?:[o-vx-z][a-z]|.*[B-Jrst][vxyz]|.*w[rst]|.*w$)/;
const MOST_IMPOSSIBLE = 0.15;
/** The vowel signs and conjuncts, and a capital within a word: rare in a name that is in Latin letters. */
const TYPICAL = /[vwx`^~\u00a1-\u00bf\u0152-\u2122]|(?<=\p{L})[A-Z×÷]|[æÖÎÜÏ]/gu;
const LEAST_TYPICAL = 0.12;

/** Converts a text, or a table's texts, labels and headings. What cannot be Bijoy stays as it is. */
export function fromBijoy(content: Prose | SourceTable): Prose | SourceTable {
  if (content.kind === 'text') {
    const text = converterFor(content.text)(content.text);
    return text === content.text ? content : { ...content, text, layers: undefined };
  }
  const header = content.header.map((name) => (/[†‡¨©]/.test(name) ? toUnicode(name) : name));
  const { text } = findColumns({ ...content, header });
  const converters = sampleColumns(content).map(({ index, cells }) => {
    const sample = [...new Set(cells)].join('\n');
    return index === text || isTypical(sample) ? converterFor(sample) : undefined;
  });
  const rows = content.rows.map((row) => row.map((cell, column) => converters[column]?.(cell) ?? cell));
  return { ...content, header, rows };
}

/** Among English or Unicode Bengali, a line must show that it is Bijoy. Among Bijoy, it must show that it is not. */
function converterFor(whole: string): (text: string) => string {
  const fits = couldBeBijoy(whole.slice(0, 100_000))
    ? couldBeBijoy
    : (line: string) => couldBeBijoy(line) && (looksLikeBijoy(line) || /[†‡][K-Z_`a-q]/.test(line));
  return (text) => text.replace(/.+/g, (line) => (fits(line) ? toUnicode(line) : line));
}

function couldBeBijoy(text: string): boolean {
  if (countOf(UNICODE_LETTER, text) > countOf(/[A-Za-z]/g, text) / 10) return false;
  const words = text.match(/\S+/g) ?? [];
  const impossible = words.filter((word) => /^[A-Za-z]{2,30}[.,]?$/.test(word) && IMPOSSIBLE.test(word));
  return impossible.length <= MOST_IMPOSSIBLE * words.length;
}

function isTypical(labels: string): boolean {
  const letters = countOf(/[^\s\d]/g, labels);
  return /[a-z]/.test(labels) && countOf(TYPICAL, labels) >= LEAST_TYPICAL * letters;
}

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
