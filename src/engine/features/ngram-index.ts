import { withRoom } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';

/** The empty n-gram, which is the prefix and the suffix of every 1-gram. */
export const ROOT = 0;

/**
 * N-grams of any integer symbols, such as code points or word ids, with all orders in one table.
 *
 * An n-gram is the pair (id of its prefix, last symbol), and links to its suffix: itself without its first
 * symbol. So a text costs one look-up a symbol, and the longest n-gram that ends at a place leads to all the
 * others that do. A prefix or suffix always has a lower id than its n-gram.
 */
export class NgramIndex {
  /** By n-gram. Both are replaced as the index grows. */
  suffixes = new Int32Array(256);
  orders = new Uint8Array(256);
  private readonly pairs = new PairIndex(Int32Array.of(-1, -1));

  /** `stored` is what `toStored` gave. */
  constructor(stored: Int32Array = new Int32Array(0)) {
    this.pairs.reserve(stored.length / 2 + 1);
    for (let i = 2; i < stored.length; i += 2) this.extend(stored[i], stored[i + 1]);
  }

  /** Every id is below this. */
  get size(): number {
    return this.pairs.size;
  }

  /** The n-gram that is `prefix` and one more symbol. It is added if it is new. */
  extend(prefix: number, symbol: number): number {
    const known = this.pairs.find(prefix, symbol);
    if (known >= 0) return known;
    return this.link(prefix, symbol, prefix === ROOT ? ROOT : this.extend(this.suffixes[prefix], symbol));
  }

  /** Makes room for that many n-grams, which spares the rehashing on the way there. */
  reserve(grams: number): this {
    this.pairs.reserve(Math.ceil(grams) + 1);
    return this;
  }

  /** The n-gram of at most `longest` symbols that ends with `symbol`, after a place where `gram` ended. */
  next(gram: number, symbol: number, longest: number): number {
    return this.extend(this.orders[gram] === longest ? this.suffixes[gram] : gram, symbol);
  }

  /** As `next`, adding nothing: the longest that the index has, or ROOT. */
  nextKnown(gram: number, symbol: number, longest: number): number {
    if (this.orders[gram] === longest) gram = this.suffixes[gram];
    for (; ; gram = this.suffixes[gram]) {
      const found = this.pairs.find(gram, symbol);
      if (found >= 0 || gram === ROOT) return Math.max(found, ROOT);
    }
  }

  /** The longest n-gram, up to `longest` symbols, that ends at each place. New ones are added. */
  walk(symbols: Int32Array, longest: number): Int32Array {
    const grams = new Int32Array(symbols.length);
    for (let i = 0, gram = ROOT; i < symbols.length; i++)
      grams[i] = gram = this.extend(i < longest ? gram : this.suffixes[gram], symbols[i]);
    return grams;
  }

  /** As `walk`, adding nothing. */
  walkKnown(symbols: Int32Array, longest: number): Int32Array {
    const grams = new Int32Array(symbols.length);
    for (let i = 0, gram = ROOT; i < symbols.length; i++)
      grams[i] = gram = this.nextKnown(gram, symbols[i], longest);
    return grams;
  }

  /** The n-gram that begins at each place where one fits. New ones are added. */
  addAll(symbols: Int32Array, n: number): Int32Array {
    return (n === 2 ? this.walkPairs(symbols) : this.walk(symbols, n)).subarray(n - 1);
  }

  /** As `addAll`, with -1 for an n-gram that is not in the index. */
  findAll(symbols: Int32Array, n: number): Int32Array {
    const grams = this.walkKnown(symbols, n).subarray(n - 1);
    for (let i = 0; i < grams.length; i++) if (this.orders[grams[i]] !== n) grams[i] = -1;
    return grams;
  }

  prefix(gram: number): number {
    return this.pairs.first(gram);
  }

  last(gram: number): number {
    return this.pairs.second(gram);
  }

  symbols(gram: number): number[] {
    const symbols: number[] = [];
    for (; gram !== ROOT; gram = this.prefix(gram)) symbols.unshift(this.pairs.second(gram));
    return symbols;
  }

  /** Orders two n-grams of one length by their symbols. */
  compare(a: number, b: number): number {
    if (a === b) return 0;
    return this.compare(this.prefix(a), this.prefix(b)) || this.pairs.second(a) - this.pairs.second(b);
  }

  toStored(): Int32Array {
    return this.pairs.toStored();
  }

  /** Pairs of words outgrow the processor's cache. Here no look-up waits for the pair before it, as in `walk`. */
  private walkPairs(symbols: Int32Array): Int32Array {
    const grams = new Int32Array(symbols.length);
    for (let i = 0; i < symbols.length; i++) grams[i] = this.link(ROOT, symbols[i], ROOT);
    for (let i = 1, before = grams[0]; i < symbols.length; i++) {
      const single = grams[i];
      grams[i] = this.link(before, symbols[i], single);
      before = single;
    }
    return grams;
  }

  /** As `extend`, where the suffix is known. */
  private link(prefix: number, symbol: number, suffix: number): number {
    const next = this.pairs.size;
    const gram = this.pairs.add(prefix, symbol);
    if (gram < next) return gram;
    if (gram === this.orders.length) {
      this.suffixes = withRoom(this.suffixes, gram + 1);
      this.orders = withRoom(this.orders, gram + 1);
    }
    this.suffixes[gram] = suffix;
    this.orders[gram] = this.orders[prefix] + 1;
    return gram;
  }
}
