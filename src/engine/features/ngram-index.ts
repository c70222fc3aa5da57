import { withRoom } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';

/** The prefix of a 1-gram. */
export const EMPTY_GRAM = -1;

/**
 * N-grams of any integer symbols, such as code points or word ids. An n-gram is the pair (id of its
 * prefix, last symbol), so all orders share one table and no string is ever built.
 */
export class NgramIndex extends PairIndex {
  /** By n-gram, once known: 2 more than the id of what follows its first symbol. It spares all but one look-up a place. */
  private tails = new Int32Array(0);

  /** The id of the n-gram at each place where one fits; new ones are added. */
  addAll(symbols: Int32Array, n: number): Int32Array {
    const ids = new Int32Array(Math.max(0, symbols.length - n + 1));
    for (let i = 0; i < ids.length; i++) {
      const known = i > 0 ? this.tails[ids[i - 1]] : 0;
      const prefix = known > 0 ? known - 2 : this.addPrefix(symbols, i, n);
      if (i > 0) this.tails[ids[i - 1]] = prefix + 2;
      ids[i] = this.add(prefix, symbols[i + n - 1]);
      if (this.size > this.tails.length) this.tails = withRoom(this.tails, this.size);
    }
    return ids;
  }

  /** As `addAll`, with -1 for an n-gram that is not in the index. */
  findAll(symbols: Int32Array, n: number): Int32Array {
    const ids = new Int32Array(Math.max(0, symbols.length - n + 1));
    for (let i = 0; i < ids.length; i++) {
      let id = this.find(EMPTY_GRAM, symbols[i]);
      for (let j = 1; j < n && id >= 0; j++) id = this.find(id, symbols[i + j]);
      ids[i] = id;
    }
    return ids;
  }

  symbols(id: number): number[] {
    const symbols: number[] = [];
    for (; id !== EMPTY_GRAM; id = this.first(id)) symbols.unshift(this.second(id));
    return symbols;
  }

  private addPrefix(symbols: Int32Array, start: number, n: number): number {
    let id = EMPTY_GRAM;
    for (let i = start; i < start + n - 1; i++) id = this.add(id, symbols[i]);
    return id;
  }
}
