import { MOST_COUNT, type FeatureRow } from '../../features/feature-row.ts';
import { mean } from '../../numeric/arrays.ts';
import { Heap } from '../../numeric/wasm.ts';
import code from './kernels.wasm.ts';

/** What a count stands for. A second use of a feature says much less than the first. */
const DAMPED = Float32Array.from({ length: MOST_COUNT + 1 }, (_, count) =>
  count > 0 ? 1 + 0.4 * Math.log(count) : 0,
);
/**
 * A column's largest weight is from half this many steps to this many, and a text's errors of rounding cancel. The
 * more authors there are, the smaller are the weights against those who lack a feature.
 */
const levelsFor = (authors: number): number => Math.min(127, Math.max(24, 2 * authors));

/** See kernels.as.ts and linear-space.as.ts. */
interface SpaceKernels extends Record<
  'damped' | 'scales' | 'weights' | 'steps' | 'perAuthor',
  { value: number }
> {
  setUp(columns: number, lanes: number, inBytes: boolean): void;
  allocate(bytes: number): number;
  roomForEntries(length: number): number;
  renumber(start: number, end: number, newStart: number, newColumns: number): number;
  lengthOf(start: number, end: number): number;
  multiply(start: number, end: number): void;
  beginSolving(rows: number, authors: number): void;
  descend(
    row: number,
    start: number,
    end: number,
    length: number,
    label: number,
    slack: number,
    authors: number,
  ): void;
  centre(isWriter: number, writers: number): void;
  quantise(levels: number): void;
}

/** A weight for each column and lane, as a multiple of the column's step. */
export interface Weights {
  /** Floats only in a model of version 1. */
  weights: Int8Array | Float32Array;
  steps: Float32Array;
}

export function lanesFor(authors: number): number {
  return 4 * Math.ceil(authors / 4);
}

export function damp(count: number): number {
  return DAMPED[Math.min(count, MOST_COUNT)];
}

/** Rows and weights in WebAssembly memory. A row is known by where its entries start and end. */
export class LinearSpace {
  private readonly heap = new Heap<SpaceKernels>(code);
  readonly kernels = this.heap.kernels;
  readonly lanes: number;

  private columns = 0;

  constructor(authors: number, entries = 0) {
    this.lanes = lanesFor(authors);
    this.kernels.roomForEntries(entries);
    this.heap.write(this.kernels.damped.value, DAMPED);
  }

  /** Takes each column's squared scale, and makes room for the weights. */
  setColumns(scales: Float32Array, inBytes = false): void {
    this.kernels.setUp((this.columns = scales.length), this.lanes, inBytes);
    this.heap.write(this.kernels.scales.value, scales);
  }

  /** Gives the rows that have these `ends` new columns, without those of -1. Returns their new starts, and the end. */
  renumber(ends: number[], newColumns: Int32Array): number[] {
    const address = this.copy(newColumns);
    const starts = [0];
    ends.forEach((end, row) =>
      starts.push(this.kernels.renumber(ends[row - 1] ?? 0, end, starts[row], address)),
    );
    return starts;
  }

  setWeights(scales: Float32Array, { weights, steps }: Weights): void {
    this.setColumns(scales, weights instanceof Int8Array);
    this.heap.write(this.kernels.weights.value, weights);
    this.heap.write(this.kernels.steps.value, steps);
  }

  /** Writes a row from entry `start` on, and returns where it ends. */
  write(start: number, row: FeatureRow): number {
    this.heap.write(this.kernels.roomForEntries(start + row.length) + 4 * start, row);
    return start + row.length;
  }

  multiply(start: number, end: number): Float32Array {
    this.kernels.multiply(start, end);
    return this.perAuthor;
  }

  /**
   * An author with more text gets longer weights, and with them the texts that fit nobody well. So the part of
   * each writer's weights that differs from the others' is scaled to one length. That ends the space's use.
   */
  takeWeights(writers: number[]): Weights {
    const { heap, kernels, columns, lanes } = this;
    const isWriter = new Float32Array(lanes);
    for (const author of writers) isWriter[author] = 1;
    kernels.centre(this.copy(isWriter), writers.length);
    const norms = this.perAuthor.map(Math.sqrt);
    const typical = mean(writers.map((author) => norms[author]));
    this.perAuthor.set(norms.map((norm, lane) => (norm > 0 ? (isWriter[lane] * typical) / norm : 0)));
    kernels.quantise(levelsFor(writers.length));
    return {
      weights: heap.view(Int8Array, kernels.weights.value, columns * lanes).slice(),
      steps: heap.view(Float32Array, kernels.steps.value, columns).slice(),
    };
  }

  private get perAuthor(): Float32Array {
    return this.heap.view(Float32Array, this.kernels.perAuthor.value, this.lanes);
  }

  private copy(values: Float32Array | Int32Array): number {
    const address = this.kernels.allocate(values.byteLength);
    this.heap.write(address, values);
    return address;
  }
}
