import { sum } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../text/tokens.ts';

const CONTEXT_TOKENS = 16;

export interface ConcordanceLine {
  /** Index of the text, and of the match's first token in it. */
  text: number;
  token: number;
  /** How many tokens the match has. */
  length: number;
  before: string;
  match: string;
  after: string;
}

export interface Concordance {
  /** Matches in each text. */
  counts: number[];
  /** All the matches or, if they are more than asked for, an even spread of them. */
  lines: ConcordanceLine[];
}

/** Finds a word or phrase in any letter case. In a word, `*` stands for any letters. */
export function findConcordance(
  lexicon: Lexicon,
  texts: readonly Tokens[],
  query: string,
  mostLines: number,
): Concordance {
  const pattern = readQuery(lexicon, query);
  const places = texts.map((tokens) => (pattern.length > 0 ? findPlaces(tokens, pattern) : []));
  const counts = places.map(({ length }) => length);
  const step = Math.max(1, sum(counts) / mostLines);

  const lines: ConcordanceLine[] = [];
  let passed = 0;
  places.forEach((found, text) => {
    for (let next; (next = Math.round(lines.length * step) - passed) < found.length;) {
      const [token, length] = [found[next], pattern.length];
      lines.push({ text, token, length, ...quote(lexicon, texts[text], token, token + length) });
    }
    passed += found.length;
  });
  return { counts, lines };
}

/** For each token of the query, a flag by form id of the forms that fit it. */
function readQuery(lexicon: Lexicon, query: string): Uint8Array[] {
  const wildcard = 'ǂ'; // A letter, so that the tokeniser keeps it in its word.
  const asked = lexicon.lowerCase.all(lexicon.tokenise(query.replace(/\*+/g, wildcard)));
  const { vocabulary, ofForm } = lexicon.lowerCase;
  return Array.from(asked, (term) => {
    const pieces = vocabulary.name(term).split(wildcard);
    const fitting = new Uint8Array(vocabulary.size);
    if (pieces.length === 1) fitting[term] = 1;
    else vocabulary.names().forEach((name, id) => (fitting[id] = Number(fitsPieces(name, pieces))));
    return new Uint8Array(lexicon.forms.size).map((_, form) => fitting[ofForm[form]]);
  });
}

/** Whether the word is these pieces in order, with anything between them. */
function fitsPieces(word: string, pieces: string[]): boolean {
  if (!word.startsWith(pieces[0])) return false;
  let from = pieces[0].length;
  for (const piece of pieces.slice(1, -1)) {
    from = word.indexOf(piece, from);
    if (from < 0) return false;
    from += piece.length;
  }
  return word.slice(from).endsWith(pieces.at(-1)!);
}

function findPlaces(tokens: Tokens, pattern: Uint8Array[]): number[] {
  const places: number[] = [];
  const [opening] = pattern;
  for (let i = 0; i + pattern.length <= tokens.length; i++) {
    if (!opening[formOf(tokens[i])]) continue;
    let matched = 1;
    while (matched < pattern.length && pattern[matched][formOf(tokens[i + matched])]) matched++;
    if (matched === pattern.length) places.push(i);
  }
  return places;
}

function quote(
  lexicon: Lexicon,
  tokens: Tokens,
  start: number,
  end: number,
): Pick<ConcordanceLine, 'before' | 'match' | 'after'> {
  const gapAt = (i: number): string => (i > 0 && i < tokens.length && gapOf(tokens[i]) !== NO_GAP ? ' ' : '');
  return {
    before: lexicon.text(tokens.subarray(Math.max(0, start - CONTEXT_TOKENS), start)) + gapAt(start),
    match: lexicon.text(tokens.subarray(start, end)),
    after: gapAt(end) + lexicon.text(tokens.subarray(end, end + CONTEXT_TOKENS)),
  };
}
