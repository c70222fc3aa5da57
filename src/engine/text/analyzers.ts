import { PUNCTUATION, type Lexicon } from './lexicon.ts';
import type { Terms } from './terms.ts';
import { formOf, type Tokens } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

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

/** Every token, as the lexicon spells it. */
export function formAnalyzer(lexicon: Lexicon): Analyzer {
  return {
    symbols(tokens) {
      const forms = new Int32Array(tokens.length);
      for (let i = 0; i < tokens.length; i++) forms[i] = formOf(tokens[i]);
      return forms;
    },
    spell: (forms) => forms.map((form) => lexicon.forms.name(form)).join(' '),
  };
}

/** The marks alone, in their order. */
export function punctuationAnalyzer(lexicon: Lexicon): Analyzer {
  const { symbols, spell } = formAnalyzer(lexicon);
  return {
    symbols: (tokens) => symbols(tokens).filter((form) => lexicon.kinds[form] === PUNCTUATION),
    spell,
  };
}

/** The first and the last `n` letters of each longer word (Sapkota et al. 2015), spelled `pre-` and `-fix`. */
export function affixAnalyzer(lexicon: Lexicon, n: number): Analyzer {
  const affixes = new Vocabulary();
  const ofForm: number[][] = [];
  function cut(token: number): number[] {
    const letters = [...lexicon.forms.name(formOf(token))];
    if (!lexicon.isWord(token) || letters.length <= n) return [];
    return [affixes.add(`${letters.slice(0, n).join('')}-`), affixes.add(`-${letters.slice(-n).join('')}`)];
  }
  return {
    symbols(tokens) {
      const symbols = new Int32Array(2 * tokens.length);
      let filled = 0;
      for (let i = 0; i < tokens.length; i++)
        for (const affix of (ofForm[formOf(tokens[i])] ??= cut(tokens[i]))) symbols[filled++] = affix;
      return symbols.subarray(0, filled);
    },
    spell: (symbols) => symbols.map((affix) => affixes.name(affix)).join(' '),
  };
}

/** The same analyzer, for texts that `read` first turns into its own kind. */
export function reading<From, To>(read: (text: From) => To, analyzer: Analyzer<To>): Analyzer<From> {
  return { ...analyzer, symbols: (text) => analyzer.symbols(read(text)) };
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
