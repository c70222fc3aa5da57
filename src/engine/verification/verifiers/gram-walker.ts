import { EMPTY_GRAM, NgramIndex } from '../../features/ngram-index.ts';
import { withRoom } from '../../numeric/arrays.ts';

/**
 * Numbers the n-grams of every order up to a limit, with one look-up a symbol: each n-gram links to itself
 * without its first symbol, so the longest that ends at a place leads to all the others that do.
 */
export class GramWalker {
  readonly index = new NgramIndex();
  /** By n-gram; EMPTY_GRAM for a 1-gram. Replaced as the index grows. */
  shorter = new Int32Array(1024);

  constructor(private readonly longest: number) {}

  /** The longest n-gram that ends at each place. */
  walk(symbols: Int32Array): Int32Array {
    const grams = new Int32Array(symbols.length);
    for (let i = 0, gram = EMPTY_GRAM; i < symbols.length; i++)
      grams[i] = gram = this.extend(i < this.longest ? gram : this.shorter[gram], symbols[i]);
    return grams;
  }

  private extend(prefix: number, symbol: number): number {
    const known = this.index.size;
    const gram = this.index.add(prefix, symbol);
    if (gram < known) return gram;
    const shorter = prefix === EMPTY_GRAM ? EMPTY_GRAM : this.extend(this.shorter[prefix], symbol);
    (this.shorter = withRoom(this.shorter, gram + 1))[gram] = shorter;
    return gram;
  }
}
