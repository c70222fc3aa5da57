import { WORD, type Lexicon } from '../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../text/tokens.ts';

/**
 * Cuts a text into passages of `words` words, as views of it. A remainder under half that length joins the
 * last passage, so nothing is dropped and a short text stays whole.
 */
export function cutPassages(lexicon: Lexicon, tokens: Tokens, words: number): Tokens[] {
  if (tokens.length <= words) return [tokens];
  const cuts = [0];
  let start = 0;
  for (let next; (next = wordAfter(lexicon.kinds, tokens, start, words)) < tokens.length; start = next)
    cuts.push(opensWord(lexicon, tokens, next - 1) ? next - 1 : next);
  if (cuts.length > 1 && 2 * lexicon.countWords(tokens.subarray(start)) < words) cuts.pop();
  return cuts.map((cut, i) => tokens.subarray(cut, cuts[i + 1]));
}

/** The place of the word that follows so many from `start` on, or the end. */
function wordAfter(kinds: Uint8Array, tokens: Tokens, start: number, words: number): number {
  let place = start;
  for (let left = words; place < tokens.length; place++) {
    left -= +(kinds[formOf(tokens[place])] === WORD);
    if (left < 0) return place;
  }
  return place;
}

/** An opening quote or bracket goes with the word after it. */
export function opensWord(lexicon: Lexicon, tokens: Tokens, i: number): boolean {
  return !lexicon.isWord(tokens[i]) && gapOf(tokens[i]) !== NO_GAP && gapOf(tokens[i + 1]) === NO_GAP;
}

/** A weight for each token of a text, from the weights that `weigh` gives within each of its passages. */
export function weighByPassage(
  lexicon: Lexicon,
  tokens: Tokens,
  words: number,
  weigh: (passage: Tokens) => Float64Array,
): Float64Array {
  const weights = new Float64Array(tokens.length);
  let start = 0;
  for (const passage of cutPassages(lexicon, tokens, words)) {
    weights.set(weigh(passage), start);
    start += passage.length;
  }
  return weights;
}
