import type { Tally } from '../../features/tally.ts';
import { Workspace } from '../../numeric/wasm.ts';
import code from './kernels.wasm.ts';

/** An entry of a row is `column << COUNT_BITS | count`. */
const COUNT_BITS = 6;
const MOST_COUNT = 2 ** COUNT_BITS - 1;

/** What a count stands for. A second use of a feature says much less than the first. */
const DAMPED = Float32Array.from({ length: MOST_COUNT + 1 }, (_, count) =>
  count > 0 ? 1 + 0.4 * Math.log(count) : 0,
);

interface Kernels {
  multiply(
    row: number,
    length: number,
    damped: number,
    weights: number,
    stride: number,
    scores: number,
  ): void;
  update(
    row: number,
    length: number,
    damped: number,
    scales: number,
    weights: number,
    stride: number,
    steps: number,
  ): void;
  squaredLength(row: number, length: number, damped: number, scales: number): number;
}

export function lanesFor(authors: number): number {
  return 4 * Math.ceil(authors / 4);
}

export function damp(count: number): number {
  return DAMPED[Math.min(count, MOST_COUNT)];
}

/**
 * Sparse rows and feature-major weights in WebAssembly memory, so that one pass over a row serves every author.
 *
 * A row holds counts alone. Each column's scale (its IDF) is folded into its weights, and `scales` has its square.
 * The room asked for costs no memory until it is used.
 */
export class LinearSpace {
  readonly entries: Uint32Array;
  readonly scales: Float32Array;
  /** `lanes` floats for each column. */
  readonly weights: Float32Array;
  readonly lanes: number;
  /** A float for each author: what `multiply` gives and `update` takes. */
  readonly perAuthor: Float32Array;
  private readonly damped: Float32Array;
  private readonly kernels: Kernels;

  constructor(authors: number, columns: number, mostEntries: number) {
    const lanes = (this.lanes = lanesFor(authors));
    const workspace = new Workspace<Kernels>(code, 4 * (mostEntries + (columns + 1) * (lanes + 1)));
    this.kernels = workspace.kernels;
    this.damped = workspace.copy(DAMPED);
    this.perAuthor = workspace.allocate(Float32Array, lanes);
    this.scales = workspace.allocate(Float32Array, columns);
    this.weights = workspace.allocate(Float32Array, columns * lanes);
    this.entries = workspace.allocate(Uint32Array, mostEntries);
  }

  /** Writes a tally from entry `start` on, and returns where it ends. */
  write(start: number, { ids, size, counts }: Tally): number {
    const { entries } = this;
    for (let i = 0; i < size; i++) {
      entries[start + i] = (ids[i] << COUNT_BITS) | Math.min(counts[ids[i]], MOST_COUNT);
    }
    return start + size;
  }

  lengthOf(start: number, end: number): number {
    const { kernels, damped, scales } = this;
    return Math.sqrt(
      kernels.squaredLength(this.addressOf(start), end - start, damped.byteOffset, scales.byteOffset),
    );
  }

  multiply(start: number, end: number): Float32Array {
    const { kernels, damped, weights, lanes, perAuthor } = this;
    kernels.multiply(
      this.addressOf(start),
      end - start,
      damped.byteOffset,
      weights.byteOffset,
      4 * lanes,
      perAuthor.byteOffset,
    );
    return perAuthor;
  }

  update(start: number, end: number): void {
    const { kernels, damped, scales, weights, lanes, perAuthor } = this;
    kernels.update(
      this.addressOf(start),
      end - start,
      damped.byteOffset,
      scales.byteOffset,
      weights.byteOffset,
      4 * lanes,
      perAuthor.byteOffset,
    );
  }

  private addressOf(entry: number): number {
    return this.entries.byteOffset + 4 * entry;
  }
}
