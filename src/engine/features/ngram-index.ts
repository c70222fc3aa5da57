import { gather, withRoom } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import { placesAbove, sortByByte } from '../numeric/select.ts';

/** The empty n-gram, which is the prefix and the suffix of every 1-gram. */
export const ROOT = 0;

export const BATCHED = { batched: true };

/** Every symbol is below this. */
const SYMBOLS = 2 ** 26;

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
  private readonly pairs: PairIndex;

  /** `stored` is what `toStored` gave. Only an index that is `batched` can `listByOrder`. */
  constructor(stored: Int32Array = new Int32Array(0), { batched = false } = {}) {
    this.pairs = new PairIndex(stored.length > 0 ? stored : Int32Array.of(-1, -1), { batched });
    this.makeRoom();
    for (let gram = ROOT + 1; gram < this.size; gram++) {
      const prefix = this.prefix(gram);
      this.orders[gram] = this.orders[prefix] + 1;
      // One that a model left out has no suffix.
      if (prefix !== ROOT)
        this.suffixes[gram] = Math.max(ROOT, this.pairs.find(this.suffixes[prefix], this.last(gram)));
    }
  }

  /** Every id is below this. */
  get size(): number {
    return this.pairs.size;
  }

  /** The length of the longest n-gram. */
  get longest(): number {
    return this.orders.reduce((longest, order) => Math.max(longest, order), 1);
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

  /**
   * At `(order - 1) · symbols.length + i`, the n-gram of each order that ends at place i, or -1. No n-gram has the symbol
   * -1. It goes an order at a time, so that no look-up waits for the one before, as they do in `walk`.
   */
  listByOrder(symbols: Int32Array, longest: number, isAdding: boolean): Int32Array {
    return this.pairs.numberChains(symbols, longest, isAdding, (ids, round, known) => {
      this.makeRoom();
      this.orders.fill(round + 1, known, this.size);
      if (round > 0) linkSuffixes(ids, round * symbols.length, symbols.length, known, this.suffixes);
    });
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

  /**
   * A stored index of these n-grams and all that they contain, with the id here of each of its own. They come by
   * length, and then by symbols: in order of first appearance, they would spell out the texts.
   */
  select(wanted: Int32Array): { keys: Int32Array; grams: Int32Array } {
    const pending = sortByByte(placesAbove(this.withParts(wanted), 0), this.orders);
    const lengths = gather(this.orders, pending);
    const [keys, grams] = [new Int32Array(2 * pending.length).fill(-1, 0, 2), new Int32Array(pending.length)];
    const placeOf = new Int32Array(this.size);
    for (let start = 1, end; start < pending.length; start = end) {
      end = lengths.lastIndexOf(lengths[start]) + 1;
      const sorted = new Float64Array(end - start);
      for (let i = start; i < end; i++)
        sorted[i - start] = placeOf[this.prefix(pending[i])] * SYMBOLS + this.last(pending[i]);
      sorted.sort();
      for (let i = start; i < end; i++) {
        keys[2 * i] = Math.floor(sorted[i - start] / SYMBOLS);
        keys[2 * i + 1] = sorted[i - start] % SYMBOLS;
        placeOf[(grams[i] = this.pairs.find(grams[keys[2 * i]], keys[2 * i + 1]))] = i;
      }
    }
    return { keys, grams };
  }

  /** By n-gram: the place in `kept`, which begins with ROOT, of its longest suffix that is there. */
  longestAmong(kept: Int32Array): Int32Array {
    const places = new Int32Array(this.size);
    kept.forEach((gram, place) => (places[gram] = place));
    for (let gram = ROOT + 1; gram < places.length; gram++) places[gram] ||= places[this.suffixes[gram]];
    return places;
  }

  /** By n-gram: 1 for those wanted, their prefixes, their suffixes and ROOT. */
  private withParts(wanted: Int32Array): Int32Array {
    const isKept = new Int32Array(this.size).fill(1, ROOT, ROOT + 1);
    for (let i = 0; i < wanted.length; i++) isKept[wanted[i]] = 1;
    for (let gram = this.size - 1; gram > ROOT; gram--)
      if (isKept[gram]) isKept[this.prefix(gram)] = isKept[this.suffixes[gram]] = 1;
    return isKept;
  }

  private makeRoom(): void {
    if (this.size < this.orders.length) return;
    this.suffixes = withRoom(this.suffixes, this.size + 1);
    this.orders = withRoom(this.orders, this.size + 1);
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
    this.makeRoom();
    this.suffixes[gram] = suffix;
    this.orders[gram] = this.orders[prefix] + 1;
    return gram;
  }
}

/** An n-gram's suffix is the next shorter one that ends at its place. */
function linkSuffixes(
  ids: Int32Array,
  start: number,
  length: number,
  known: number,
  suffixes: Int32Array,
): void {
  for (let i = start; i < start + length; i++) if (ids[i] >= known) suffixes[ids[i]] = ids[i - length];
}
