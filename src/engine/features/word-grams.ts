import { withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import { PairIndex } from './pair-index.ts';

/** Stands where a pair's first token would, in the key of a single token. */
const ALONE = -1;

/** Lower-case tokens, punctuation included, and their adjacent pairs, in one numbering. */
export class WordGrams {
  readonly index: PairIndex;
  private ends = new Int32Array(1024);

  constructor(keys?: Int32Array) {
    this.index = new PairIndex(keys);
  }

  /**
   * Two ids for each token: its own, and that of the pair it ends; -1 for one that is unknown. With
   * `learning`, all become known. The result is overwritten by the next call.
   */
  walk(lexicon: Lexicon, tokens: Tokens, learning: boolean): Int32Array {
    const { index } = this;
    const { ofForm } = lexicon.lowerCase;
    const ends = (this.ends = withRoom(this.ends, 2 * tokens.length));
    for (let i = 0, previous = ALONE; i < tokens.length; i++) {
      const term = ofForm[formOf(tokens[i])];
      ends[2 * i] = learning ? index.add(ALONE, term) : index.find(ALONE, term);
      ends[2 * i + 1] = i === 0 ? -1 : learning ? index.add(previous, term) : index.find(previous, term);
      previous = term;
    }
    return ends.subarray(0, 2 * tokens.length);
  }

  /** Sums by token the `weightOf` each known token and pair of a text. A pair's is split between its two. */
  share(lexicon: Lexicon, tokens: Tokens, weightOf: (gram: number) => number): Float64Array {
    const weights = new Float64Array(tokens.length);
    this.walk(lexicon, tokens, false).forEach((gram, place) => {
      if (gram < 0) return;
      const half = weightOf(gram) / 2;
      weights[place >> 1] += half;
      weights[(place >> 1) - (place & 1)] += half;
    });
    return weights;
  }
}
