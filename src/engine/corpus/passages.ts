import type { Lexicon } from '../text/lexicon.ts';
import { NO_GAP, gapOf, type Tokens } from '../text/tokens.ts';

/**
 * Cuts a text into passages of `words` words, as views of it. A remainder under half that length joins the
 * last passage, so nothing is dropped and a short text stays whole.
 */
export function cutPassages(lexicon: Lexicon, tokens: Tokens, words: number): Tokens[] {
  if (tokens.length <= words) return [tokens];
  const cuts = [0];
  let filled = 0;
  for (let i = 0; i < tokens.length; i++) {
    if (!lexicon.isWord(tokens[i])) continue;
    if (filled === words) {
      cuts.push(opensWord(lexicon, tokens, i - 1) ? i - 1 : i);
      filled = 0;
    }
    filled++;
  }
  if (cuts.length > 1 && 2 * filled < words) cuts.pop();
  return cuts.map((start, i) => tokens.subarray(start, cuts[i + 1]));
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
