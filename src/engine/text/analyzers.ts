import type { Lexicon } from './lexicon.ts';
import type { Terms } from './terms.ts';
import type { Tokens } from './tokens.ts';

/** Reads a text as a run of integer symbols, such as words or characters. Every count starts from one. */
export interface Analyzer<Text = Tokens> {
  symbols(text: Text): Int32Array;
  /** An n-gram of these symbols, as it is shown. */
  spell(symbols: readonly number[]): string;
  /** The symbols' own order is alphabetical, so n-grams are sorted without being spelled. */
  hasSortedSymbols?: boolean;
}

/** Words without punctuation or numbers, as terms: by default, in lower case. */
export function wordAnalyzer(lexicon: Lexicon, terms: Terms = lexicon.lowerCase): Analyzer {
  return {
    symbols: (tokens) => terms.words(tokens),
    spell: (symbols) => symbols.map((term) => terms.vocabulary.name(term)).join(' '),
  };
}

/** The code points of the cleaned text, with one space for all white space. */
export function characterAnalyzer(lexicon: Lexicon): Analyzer {
  return { ...CODE_POINTS, symbols: (tokens) => lexicon.characters(tokens) };
}

/** For texts that are code points already. */
export const CODE_POINTS: Analyzer<Int32Array> = {
  symbols: (codePoints) => codePoints,
  spell: (codePoints) => String.fromCodePoint(...codePoints),
  hasSortedSymbols: true,
};

/** A text as it is, with no cleaning. */
export function codePointsOf(text: string): Int32Array {
  const codePoints = new Int32Array(text.length);
  let filled = 0;
  for (let i = 0; i < text.length; i++) if ((codePoints[filled++] = text.codePointAt(i)!) > 0xffff) i++;
  return codePoints.subarray(0, filled);
}
