import { countEach } from '../../numeric/arrays.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../../text/tokens.ts';

/** Splits each feature's weight evenly between the places where it occurs. A negative feature has none. */
export function weightsOfPlaces(features: Int32Array, weightOf: (feature: number) => number): Float64Array {
  const counts = countEach(features);
  return Float64Array.from(features, (feature) =>
    feature < 0 ? 0 : weightOf(feature) / counts.get(feature)!,
  );
}

/** From a weight for each word of a text to one for each token. */
export function weightsFromWords(lexicon: Lexicon, tokens: Tokens, ofWords: Float64Array): Float64Array {
  let word = 0;
  return Float64Array.from(tokens, (token) => (lexicon.isWord(token) ? ofWords[word++] : 0));
}

/** From a weight for each character n-gram of a text to one for each token. A space goes with the next token. */
export function weightsFromGrams(
  lexicon: Lexicon,
  tokens: Tokens,
  ofGrams: Float64Array,
  n: number,
): Float64Array {
  const weights = new Float64Array(tokens.length);
  for (let i = 0, character = 0; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    const space = i > 0 && gapOf(tokens[i]) !== NO_GAP ? 1 : 0;
    const end = character + space + lexicon.letterStarts[form + 1] - lexicon.letterStarts[form];
    for (; character < end; character++) {
      const last = Math.min(character, ofGrams.length - 1);
      for (let gram = Math.max(0, character - n + 1); gram <= last; gram++) weights[i] += ofGrams[gram] / n;
    }
  }
  return weights;
}
