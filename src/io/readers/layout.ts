import { isLayerColumn, type Prose, type SourceTable } from './source.ts';
import { findColumns } from './tables/columns.ts';

/** A hyphen that only a typesetter puts there, as OCR and the digital archives write it. */
export const SOFT_HYPHEN = '¬';

const HYPHENS = '-\u2010¬\u00ad⸗';
/** What lies between the halves of a word: the end of a line, and perhaps a page's number. */
const PAGE_MARK = String.raw`\[(?:[Pp](?:age|g|\.)? ?)?\d{1,4}\]`;
const BREAK = String.raw`(?:\s{0,9}${PAGE_MARK}\s{0,9}| ?[\r\n\f]\s{0,40}(?:\d{1,4} ?[\r\n\f]\s{0,40})?)`;
const BROKEN_WORD = new RegExp(
  String.raw`[${HYPHENS}](?<=([\p{L}\p{M}]{1,40}).)${BREAK}(?=([\p{L}\p{M}]{1,40}))`,
  'gu',
);
/** A text that divides its words does so on far more of its lines than this. Others break only at compounds. */
const LEAST_DIVIDED_LINES = 0.02;
/** As in “pre- and post-war”. */
const CONJUNCTION = /^(?:and|und|oder|och|og)$/;
/** Only after the stems that end in a visarga: elsewhere a colon between letters may be a colon. */
const COLON_FOR_VISARGA =
  /:(?=[ক-হ])(?<=(?:দু|(?<![ঀ-৿])(?:নি|অত|ইত|অধ|পুন|মন|অন্ত|প্রাত|স্বত|বহি|শির|চতু|নভ|যশ|তপ|তেজ|বক্ষ|ছন্দ|সদ্য|ব\u09dfা?|বয\u09bc)):)/g;

/** Takes an edition's layout out of a text, or out of a table's cells. Labels stay as they were written. */
export function withoutLayout<C extends Prose | SourceTable>(content: C): C {
  if (content.kind === 'text')
    return content.layers ? content : { ...content, text: cleanLayout(content.text) };
  if (content.header.some(isLayerColumn)) return content;
  if (content.isMessages) {
    const column = content.header.indexOf('text');
    for (const row of content.rows) row[column] = cleanLayout(row[column]);
    return content;
  }
  const { author, work } = findColumns(content);
  const clean = (cell: string, column: number): string =>
    column === author || column === work ? cell : cleanLayout(cell);
  return { ...content, rows: content.rows.map((row) => row.map(clean)) };
}

/** Long s and ligatures are single letters, and are left to the tokeniser's fold. */
export function cleanLayout(text: string): string {
  const joined = rejoinWords(text);
  return joined.includes(':') ? joined.replace(COLON_FOR_VISARGA, 'ঃ') : joined;
}

/** The text itself tells `morn-ing` from `well-known`, by how it writes them elsewhere. */
function rejoinWords(text: string): string {
  if (![...HYPHENS].some((hyphen) => endsLine(text, hyphen))) return text;
  const breaks = [...text.matchAll(BROKEN_WORD)];
  if (breaks.length === 0) return text;
  const dividesWords = breaks.length >= LEAST_DIVIDED_LINES * text.split('\n').length;
  if (!dividesWords && breaks.every(([gap]) => gap[0] === '-')) return text;

  const written = new Set(text.toLowerCase().match(/[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)?/gu));
  return text.replace(BROKEN_WORD, (gap, head: string, tail: string) => {
    if (written.has(`${head}-${tail}`.toLowerCase())) return '-';
    if (!'-\u2010'.includes(gap[0])) return '';
    const seam = head.at(-1) + tail[0];
    if (/\p{Ll}\p{Lu}/u.test(seam)) return gap;
    if (written.has((head + tail).toLowerCase())) return '';
    // Scripts without case seldom divide words, and their verse ends lines with a hyphen for a dash.
    const isOneWord = /\p{Ll}$/u.test(seam) || /^\p{Lu}{4,}$/u.test(head + tail);
    return dividesWords && isOneWord && !CONJUNCTION.test(tail) ? '' : gap;
  });
}

/** Most texts fail this, and a search for one character is several times as fast as a pattern. */
function endsLine(text: string, hyphen: string): boolean {
  for (let at = text.indexOf(hyphen); at >= 0; at = text.indexOf(hyphen, at + 1))
    if ('\r\n\f['.includes(text[at + 1] === ' ' ? text[at + 2] : text[at + 1])) return true;
  return false;
}
