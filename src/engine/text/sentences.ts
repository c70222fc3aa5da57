import type { Lexicon } from './lexicon.ts';
import { BLANK_LINE, NO_GAP, gapOf, type Tokens } from './tokens.ts';

const setOf = (marks: string): Set<number> => new Set([...marks].map((mark) => mark.codePointAt(0)!));
const FULL_STOP = 46;
const STOPS = setOf('.!?।॥。！？؟۔։።។།');

/** Cuts a text into sentences, as views of it. A blank line ends one too; a full stop before a small letter does not. */
export function cutSentences(lexicon: Lexicon, tokens: Tokens): Tokens[] {
  const cuts = [0];
  for (let i = 1; i < tokens.length; i++) {
    if (endsSentence(lexicon, tokens, i - 1)) {
      while (i < tokens.length && gapOf(tokens[i]) === NO_GAP && !lexicon.isWord(tokens[i])) i++;
      if (i < tokens.length) cuts.push(i);
    } else if (gapOf(tokens[i]) === BLANK_LINE) cuts.push(i);
  }
  return cuts.map((start, i) => tokens.subarray(start, cuts[i + 1]));
}

function endsSentence(lexicon: Lexicon, tokens: Tokens, at: number): boolean {
  const mark = lexicon.firstLetter(tokens[at]);
  if (mark !== FULL_STOP || at === 0) return STOPS.has(mark);
  // Initials, titles such as Mrs, decimals, and abbreviations in mid-sentence.
  return !/^\p{Lu}(\p{Ll}|rs)?\.|\.(\p{Nd}| ?\p{Ll})/u.test(lexicon.text(tokens.subarray(at - 1, at + 2)));
}
