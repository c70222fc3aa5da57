import type { PairIndex } from '../../numeric/pair-index.ts';
import { rowCount, type SparseRows } from '../../numeric/sparse-rows.ts';
import { Workspace } from '../../numeric/wasm.ts';
import type { PaperCounts } from './paper-counts.ts';
import code from './product.wasm.ts';
import { WORDS_AT_ONCE, forEachPiece, numberPairs } from './word-pairs.ts';

/** The numerators of a published score, for every author at once. */
export class CountProducts {
  private readonly multiply: (...values: number[]) => void;
  private readonly words: Int32Array;
  private readonly pairs: Int32Array;
  private readonly products: Float64Array;
  private readonly exponents: Float64Array;

  constructor({ words, pairs, logPriors: { length: authors } }: PaperCounts) {
    const bytesOf = ({ starts, values }: SparseRows): number => starts.byteLength + 2 * values.byteLength;
    const space = new Workspace<{ multiply: CountProducts['multiply'] }>(
      code,
      bytesOf(words) + bytesOf(pairs) + 8 * WORDS_AT_ONCE + 32 * authors,
    );
    const [wordTable, pairTable] = [words, pairs].map((table) => {
      const arrays = [table.starts, table.columns, table.values].map((array) => space.copy(array).byteOffset);
      return space.copy(Int32Array.of(rowCount(table), ...arrays)).byteOffset;
    });
    this.words = space.allocate(Int32Array, WORDS_AT_ONCE);
    this.pairs = space.allocate(Int32Array, WORDS_AT_ONCE);
    this.products = space.allocate(Float64Array, authors);
    this.exponents = space.allocate(Float64Array, authors);
    const spare = space.allocate(Float32Array, 4 * (authors + 4)).byteOffset;
    const [products, exponents] = [this.products.byteOffset, this.exponents.byteOffset];
    this.multiply = (...text) =>
      space.kernels.multiply(...text, wordTable, pairTable, authors, spare, products, exponents);
  }

  /** Σ ln(count(w) + 1) over the words or, with `index`, Σ ln(count(a b) + count(a) + count(b) + 1) over their pairs. */
  logarithms(text: Int32Array, index: PairIndex | null): Float64Array {
    const { words, pairs, products, exponents } = this;
    const first = index ? 1 : 0;
    products.fill(1);
    exponents.fill(0);
    const multiplyBy = (piece: Int32Array): void => {
      words.set(piece);
      if (index) pairs.set(numberPairs(piece, index, false), 1);
      this.multiply(words.byteOffset, index ? pairs.byteOffset : 0, first, piece.length);
    };
    forEachPiece(text, multiplyBy, first);
    return products.map((product, author) => Math.log(product) + Math.LN2 * exponents[author]);
  }
}
