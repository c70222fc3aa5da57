import type { PairIndex } from '../../numeric/pair-index.ts';
import { rowCount, type SparseRows } from '../../numeric/sparse-rows.ts';
import { Workspace } from '../../numeric/wasm.ts';
import type { PaperCounts } from './paper-counts.ts';
import code from './product.wasm.ts';

/** A longer text goes to the kernel in pieces. */
const WORDS_AT_ONCE = 4096;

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
    for (let start = 0; start + first < text.length; start += WORDS_AT_ONCE - first) {
      const piece = text.subarray(start, start + WORDS_AT_ONCE);
      words.set(piece);
      if (index) findPairs(piece, index, pairs);
      this.multiply(words.byteOffset, index ? pairs.byteOffset : 0, first, piece.length);
    }
    return products.map((product, author) => Math.log(product) + Math.LN2 * exponents[author]);
  }
}

function findPairs(words: Int32Array, index: PairIndex, pairs: Int32Array): void {
  for (let i = 1; i < words.length; i++) pairs[i] = index.find(words[i - 1], words[i]);
}
