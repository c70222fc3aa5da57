import { countEach } from '../numeric/arrays.ts';
import { sortByByte } from '../numeric/select.ts';
import { Heap } from '../numeric/wasm.ts';
import type { Tokens } from '../text/tokens.ts';
import code from './counter.wasm.ts';
import type { FeatureRow } from './feature-row.ts';

/** See counter.as.ts and pair-table.as.ts. */
interface CounterKernels extends Record<'size' | 'ids' | 'extents' | 'listed' | 'row', { value: number }> {
  reserve(pairs: number): number;
  index(pairs: number): void;
  roomForForms(fields: number): number;
  roomForLists(length: number): number;
  roomForText(length: number): number;
  listTokenGrams(length: number, junctions: boolean, learning: boolean): void;
  listSpellings(length: number): void;
  listNgrams(length: number, longest: number, learning: boolean): void;
  tally(columns: number): number;
}

/** Counts features whose keys are pairs of integers. A feature's column is the place of its key. */
export abstract class FeatureCounter {
  protected readonly heap = new Heap<CounterKernels>(code);
  /** How many columns follow those that have keys. */
  protected unkeyed = 0;

  /** One that is `learning` adds each feature that it meets to its keys. */
  constructor(
    keys: Int32Array,
    protected readonly learning: boolean,
    /** How many features to expect. */
    readonly room = keys.length / 2,
  ) {
    this.heap.write(this.heap.kernels.reserve(room), keys);
    this.heap.kernels.index(keys.length / 2);
  }

  get size(): number {
    return this.heap.kernels.size.value + this.unkeyed;
  }

  /** Two for each column. Like a row, they are good until the next text is read. */
  get keys(): Int32Array {
    const { kernels } = this.heap;
    return this.heap.view(Int32Array, kernels.reserve(0), 2 * kernels.size.value);
  }

  count(tokens: Tokens): FeatureRow {
    const { kernels } = this.heap;
    this.list(tokens);
    const length = kernels.tally(this.unkeyed);
    return this.heap.view(Int32Array, kernels.row.value, length);
  }

  /** Sums by token the `weightOf` each feature of a text, which is split evenly among its uses and their symbols. */
  share(tokens: Tokens, weightOf: (column: number, count: number) => number): Float64Array {
    const { heap } = this;
    const places = this.placesOf(tokens);
    this.list(tokens);
    const [columns, extents] = [heap.kernels.ids, heap.kernels.extents].map(({ value }) =>
      heap.view(Int32Array, value, heap.kernels.listed.value),
    );
    const counts = countEach(columns);
    const weights = new Float64Array(tokens.length);
    columns.forEach((column, i) => {
      if (column < 0) return;
      const [last, span, count] = [extents[i] >> 3, extents[i] & 7, counts.get(column)!];
      const part = weightOf(column, count) / count / span;
      for (let back = 0; back < span; back++) weights[places[last - back]] += part;
    });
    return weights;
  }

  /** The token that each of a text's symbols belongs to. */
  protected placesOf(tokens: Tokens): Int32Array {
    return tokens.map((_, i) => i);
  }

  /** Has the kernel list a text's features. */
  protected abstract list(tokens: Tokens): void;
}

/** The keys of these columns, in this order. */
export function selectKeys(keys: Int32Array, columns: Int32Array): Int32Array {
  const selected = new Int32Array(2 * columns.length);
  for (let i = 0; i < selected.length; i++) selected[i] = keys[2 * columns[i >> 1] + (i & 1)];
  return selected;
}

/** The columns in order of key, which compresses well. In order of first appearance, pairs would spell out a text. */
export function orderOfKeys(keys: Int32Array): Int32Array {
  let order: Int32Array = new Int32Array(keys.length / 2).map((_, column) => column);
  const bytes = new Uint8Array(order.length);
  // A radix sort, from the lowest byte of the second half to the highest of the first.
  for (const [half, shift] of [1, 0].flatMap((side) => [0, 8, 16, 24].map((bits) => [side, bits]))) {
    for (let column = 0; column < bytes.length; column++) bytes[column] = keys[2 * column + half] >> shift;
    order = sortByByte(order, bytes);
  }
  return order;
}
