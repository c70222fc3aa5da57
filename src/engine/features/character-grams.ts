import { withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../text/tokens.ts';
import { PairIndex } from './pair-index.ts';

/** The empty n-gram, which is the prefix and the suffix of every 1-gram. */
export const ROOT = 0;
const SPACE = 32;

export interface StoredGrams {
  longest: number;
  keys: Int32Array;
}

/**
 * Character n-grams of every order up to `longest`, at one look-up a character.
 *
 * An n-gram is the pair (id of its prefix, last character), and links to its suffix, the same without its
 * first character. So the longest n-gram that ends at a place stands for all that end there. A prefix or
 * suffix always has a lower id than its n-gram.
 */
export class CharacterGrams {
  readonly longest: number;
  readonly index: PairIndex;
  suffixes: Int32Array;
  orders: Uint8Array;
  private ends = new Int32Array(1024);

  constructor({ longest, keys = Int32Array.of(-1, -1) }: { longest: number; keys?: Int32Array }) {
    this.longest = longest;
    const index = (this.index = new PairIndex(keys));
    this.suffixes = new Int32Array(index.size);
    this.orders = new Uint8Array(index.size);
    for (let gram = 1; gram < index.size; gram++) {
      const prefix = index.first(gram);
      this.orders[gram] = this.orders[prefix] + 1;
      if (prefix !== ROOT) this.suffixes[gram] = index.find(this.suffixes[prefix], index.second(gram));
    }
  }

  /**
   * The longest known n-gram that ends at each character of the text, which is read with a space at each
   * end. With `learning`, all become known. The result is overwritten by the next call.
   */
  walk(lexicon: Lexicon, tokens: Tokens, learning: boolean): Int32Array {
    const { letters, letterStarts } = lexicon;
    let gram = ROOT;
    let count = 0;
    for (let i = 0; i < tokens.length; i++) {
      const first = letterStarts[formOf(tokens[i])];
      const end = letterStarts[formOf(tokens[i]) + 1];
      if (count + end - first + 2 > this.ends.length)
        this.ends = withRoom(this.ends, count + end - first + 2);
      const { ends } = this;
      if (i === 0 || gapOf(tokens[i]) !== NO_GAP) ends[count++] = gram = this.step(gram, SPACE, learning);
      for (let j = first; j < end; j++) ends[count++] = gram = this.step(gram, letters[j], learning);
    }
    this.ends[count++] = this.step(gram, SPACE, learning);
    return this.ends.subarray(0, count);
  }

  /** Sums by token the `weightOf` each n-gram of a text. An n-gram goes to the token at its middle. */
  share(lexicon: Lexicon, tokens: Tokens, weightOf: (gram: number) => number): Float64Array {
    const ends = this.walk(lexicon, tokens, false);
    const owners = new Int32Array(ends.length).fill(tokens.length - 1);
    for (let i = 0, place = 0; i < tokens.length; i++) {
      const space = i === 0 || gapOf(tokens[i]) !== NO_GAP ? 1 : 0;
      const end =
        place + space + lexicon.letterStarts[formOf(tokens[i]) + 1] - lexicon.letterStarts[formOf(tokens[i])];
      while (place < end) owners[place++] = i;
    }
    const weights = new Float64Array(tokens.length);
    for (let place = 0; place < ends.length; place++) {
      for (let gram = ends[place]; gram !== ROOT; gram = this.suffixes[gram]) {
        weights[owners[place - (this.orders[gram] >> 1)]] += weightOf(gram);
      }
    }
    return weights;
  }

  toStored(): StoredGrams {
    return { longest: this.longest, keys: this.index.toStored() };
  }

  private step(previous: number, character: number, learning: boolean): number {
    let context = this.orders[previous] === this.longest ? this.suffixes[previous] : previous;
    let gram = this.index.find(context, character);
    if (gram >= 0) return gram;
    if (learning) return this.learn(context, character);
    while (gram < 0 && context !== ROOT)
      gram = this.index.find((context = this.suffixes[context]), character);
    return Math.max(gram, ROOT);
  }

  private learn(prefix: number, character: number): number {
    const suffix = prefix === ROOT ? ROOT : this.step(this.suffixes[prefix], character, true);
    const gram = this.index.add(prefix, character);
    if (gram === this.orders.length) {
      this.suffixes = withRoom(this.suffixes, gram + 1);
      this.orders = withRoom(this.orders, gram + 1);
    }
    this.suffixes[gram] = suffix;
    this.orders[gram] = this.orders[prefix] + 1;
    return gram;
  }
}
