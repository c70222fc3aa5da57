import { argmax } from '../numeric/arrays.ts';
import type { Lexicon } from './lexicon.ts';
import type { Tokens } from './tokens.ts';

/** Unicode's names. Japanese is written in Han and kana together, and counts as Han. */
const NAMES = (
  'Latin Bengali Devanagari Greek Cyrillic Arabic Hebrew Han Hangul Tibetan Thai Lao Khmer Myanmar Tamil Telugu ' +
  'Kannada Malayalam Gujarati Gurmukhi Oriya Sinhala Armenian Georgian Ethiopic Syriac Thaana Mongolian Coptic'
).split(' ');
const SAMPLED_TOKENS = 500;

/** Indexes into NAMES plus 1, by code point. */
const known = new Uint8Array(0x110000);
let patterns: RegExp[] | undefined;

/** The script of most of a text's words: a name from Unicode, or `Other`. Null if it has none. */
export function scriptOf(lexicon: Lexicon, tokens: Tokens): string | null {
  const words = new Int32Array(NAMES.length + 1);
  // An odd step, so that words and marks in strict turn are both met.
  const step = Math.floor(tokens.length / SAMPLED_TOKENS) | 1;
  for (let i = 0; i < tokens.length; i += step)
    if (lexicon.isWord(tokens[i])) words[scriptOfLetter(lexicon.firstLetter(tokens[i]))]++;
  const script = argmax(words);
  return words[script] === 0 ? null : (NAMES[script] ?? 'Other');
}

function scriptOfLetter(codePoint: number): number {
  if (known[codePoint] === 0) {
    patterns ??= NAMES.map(
      (name) => new RegExp(name === 'Han' ? '[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}]' : `\\p{sc=${name}}`, 'u'),
    );
    const found = patterns.findIndex((pattern) => pattern.test(String.fromCodePoint(codePoint)));
    known[codePoint] = 1 + (found < 0 ? NAMES.length : found);
  }
  return known[codePoint] - 1;
}
