import { cutShards } from '../numeric/shards.ts';
import { Heap } from '../numeric/wasm.ts';
import type { Tokens } from '../text/tokens.ts';
import type { FeatureCounter } from './feature-counter.ts';
import type { FeatureRow } from './feature-row.ts';
import code from './usage.wasm.ts';

/** Overdispersion is measured among this many consecutive blocks of each author's passages. */
const BLOCKS = 4;
/** As if two more authors had used the feature evenly. */
const PRIOR_FREEDOM = 2 * (BLOCKS - 1);

/** See usage.as.ts. */
interface UsageKernels extends Record<'rows' | 'users' | 'authorIds' | 'authorCounts', { value: number }> {
  reserve(bound: number, length: number): number;
  addRow(length: number): void;
  endBlock(inverseShare: number): void;
  endAuthor(freedom: number): number;
  dispersions(prior: number): number;
}

/** By feature. */
export interface UsageTotals {
  /** How many passages have it, and how many authors. */
  rows: Int32Array;
  users: Int32Array;
  /**
   * How much more its rate varies within an author than chance would make it: Pearson's χ² per degree of freedom,
   * shrunk towards 1. A habit has about 1, a topic far more.
   */
  dispersions: Float32Array;
}

/** How widely and how evenly each feature is used. What a method gives is good until the next is called. */
export class FeatureUsage {
  private readonly heap = new Heap<UsageKernels>(code);

  constructor(private readonly counter: FeatureCounter) {
    this.heap.kernels.reserve(Math.max(counter.room, counter.size), 0);
  }

  /** Reads one author's passages in order. Gives the author's features, and how many passages have each. */
  addAuthor(passages: Tokens[], onRow?: (row: FeatureRow) => void): { ids: Int32Array; counts: Int32Array } {
    const { heap, counter } = this;
    const { kernels } = heap;
    const blocks = cutShards(passages, () => 1, BLOCKS);
    for (const block of blocks) {
      for (const passage of block) {
        const row = counter.count(passage);
        heap.write(kernels.reserve(counter.size, row.length), row);
        kernels.addRow(row.length);
        onRow?.(row);
      }
      kernels.endBlock(passages.length / block.length);
    }
    const size = kernels.endAuthor(Math.max(0, blocks.length - 1));
    return {
      ids: heap.view(Int32Array, kernels.authorIds.value, size),
      counts: heap.view(Int32Array, kernels.authorCounts.value, size),
    };
  }

  totals(): UsageTotals {
    const { heap, counter } = this;
    const { kernels } = heap;
    const dispersions = kernels.dispersions(PRIOR_FREEDOM);
    return {
      rows: heap.view(Int32Array, kernels.rows.value, counter.size),
      users: heap.view(Int32Array, kernels.users.value, counter.size),
      dispersions: heap.view(Float32Array, dispersions, counter.size),
    };
  }
}
