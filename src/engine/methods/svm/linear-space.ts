import { mean } from '../../numeric/arrays.ts';
import { MOST_COUNT } from '../../numeric/packed-row.ts';
import type { Arena, Block, KernelsOf } from '../../numeric/wasm.ts';
import code from './linear-space.wasm.ts';

/**
 * A column's largest weight is from half this many steps to this many, and a text's errors of rounding cancel. The
 * more authors there are, the smaller are the weights against those who lack a feature.
 */
const levelsFor = (authors: number): number => Math.min(127, Math.max(24, 2 * authors));

/** A weight for each column and lane, as a multiple of the column's step. */
export interface Weights {
  /** Floats only in a model of version 1. */
  weights: Int8Array | Float32Array;
  steps: Float32Array;
}

type Kernels = KernelsOf<
  | 'lengthOf'
  | 'multiply'
  | 'descend'
  | 'centre'
  | 'quantise'
  | 'addSpread'
  | 'renumber'
  | 'writeMerits'
  | 'writeScales'
>;

export function lanesFor(authors: number): number {
  return 4 * Math.ceil(authors / 4);
}

export function linearKernels(arena: Arena): Kernels {
  return arena.kernels(code);
}

/** A linear model's weights in an arena. A row is known by its address and its length. */
export class LinearSpace {
  readonly kernels: Kernels;
  /** Of the Space in linear-space.as.ts. */
  readonly address: number;
  readonly lanes: number;
  /** What each count stands for. A second use of a feature says much less than the first. */
  readonly damped: Float32Array;
  private readonly weights: Block<Int8Array | Float32Array>;
  private readonly steps: Block<Float32Array>;
  private readonly perAuthor: Block<Float32Array>;

  /** Without `learned` weights, it has room for floats. */
  constructor(
    readonly arena: Arena,
    readonly authors: number,
    /** Each column's, squared. */
    readonly scales: Block<Float32Array>,
    damping: number,
    learned?: Weights,
  ) {
    this.kernels = linearKernels(arena);
    this.lanes = lanesFor(authors);
    this.damped = new Float32Array(MOST_COUNT + 1).map((_, count) =>
      count > 0 ? 1 + damping * Math.log(count) : 0,
    );
    const columns = scales.length;
    this.perAuthor = arena.allocate(Float32Array, this.lanes);
    this.weights = learned ? arena.copy(learned.weights) : arena.allocate(Float32Array, columns * this.lanes);
    this.steps = learned ? arena.copy(learned.steps) : arena.reserve(Float32Array, columns);
    const blocks = [arena.copy(this.damped), this.scales, this.weights, this.steps, this.perAuthor];
    const inBytes = Number(learned?.weights instanceof Int8Array);
    this.address = arena.copy(
      Int32Array.of(columns, authors, this.lanes, inBytes, ...blocks.map(({ address }) => address)),
    ).address;
  }

  lengthOf(row: number, length: number): number {
    return this.kernels.lengthOf(this.address, row, length);
  }

  /** A row's product with each author's weights. Good until the next call. */
  multiply(row: number, length: number): Float32Array {
    this.kernels.multiply(this.address, row, length);
    return this.perAuthor.array;
  }

  /**
   * Ends the learning, and rounds the weights to bytes. An author with more text gets longer weights, and with them the
   * texts that fit nobody well. So the part of each writer's weights that differs from the others' is scaled to one length.
   */
  settle(writers: number[]): void {
    const isWriter = new Float32Array(this.lanes);
    for (const author of writers) isWriter[author] = 1;
    this.kernels.centre(this.address, this.arena.copy(isWriter).address, writers.length);
    const norms = this.perAuthor.array.map(Math.sqrt);
    const typical = mean(writers.map((author) => norms[author]));
    this.perAuthor.array.set(norms.map((norm, lane) => (norm > 0 ? (isWriter[lane] * typical) / norm : 0)));
    this.kernels.quantise(this.address, levelsFor(writers.length));
  }

  /** Once they are settled. */
  copyWeights(): Weights {
    const { buffer, byteOffset } = this.weights.array;
    return {
      weights: new Int8Array(buffer, byteOffset, this.scales.length * this.lanes).slice(),
      steps: this.steps.array.slice(),
    };
  }
}
