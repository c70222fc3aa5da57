import type { Lexicon } from './lexicon.ts';
import { BLANK_LINE, NO_GAP, gapOf, type Tokens } from './tokens.ts';

const setOf = (marks: string): Set<number> => new Set([...marks].map((mark) => mark.codePointAt(0)!));
const FULL_STOP = 46;
const STOPS = setOf('.!?।॥。！？؟۔։።។།');
/** Stops that leave the dot to abbreviations. */
const OWN_STOPS = setOf('।॥۔።។།');
/** Not Chinese or Korean, where a syllable is a word. */
const CASELESS_LETTER = /(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}])(?<![\u094d\u09cd])\p{Lo}/gu;

/** Cuts a text into sentences, as views of it. A blank line ends one too; a full stop before a small letter does not. */
export function cutSentences(lexicon: Lexicon, tokens: Tokens): Tokens[] {
  const cuts = [0];
  const hasOwnStops = tokens.some((token) => OWN_STOPS.has(lexicon.firstLetter(token)));
  for (let i = 1; i < tokens.length; i++) {
    if (endsSentence(lexicon, tokens, i - 1, hasOwnStops)) {
      while (i < tokens.length && gapOf(tokens[i]) === NO_GAP && !lexicon.isWord(tokens[i])) i++;
      if (i < tokens.length) cuts.push(i);
    } else if (gapOf(tokens[i]) === BLANK_LINE) cuts.push(i);
  }
  return cuts.map((start, i) => tokens.subarray(start, cuts[i + 1]));
}

function endsSentence(lexicon: Lexicon, tokens: Tokens, at: number, hasOwnStops: boolean): boolean {
  const mark = lexicon.firstLetter(tokens[at]);
  if (mark !== FULL_STOP || at === 0) return STOPS.has(mark);
  // Without case, length tells: ডা. and د. have one syllable, and beside a danda so may ইঞ্জি. and এম.
  const syllables = lexicon.text(tokens.subarray(at - 1, at)).match(CASELESS_LETTER)?.length;
  if (syllables && syllables <= (hasOwnStops ? 3 : 1)) return false;
  // Initials, titles such as Mrs, decimals, and abbreviations in mid-sentence.
  return !/^\p{Lu}(\p{Ll}|rs)?\.|\.(\p{Nd}| ?\p{Ll})/u.test(lexicon.text(tokens.subarray(at - 1, at + 2)));
}
