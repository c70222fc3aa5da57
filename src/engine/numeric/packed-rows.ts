import type { SparseRows } from './sparse-rows.ts';

const COLUMN_BITS = 16;
const COLUMN = 2 ** COLUMN_BITS - 1;
/** Values from -32 to 32 are kept to this step. */
const STEP = 2 ** -10;

/** Sparse rows of logarithms at half the size: an entry is `round(value / STEP) << COLUMN_BITS | column`. */
export interface PackedRows {
  starts: Int32Array;
  entries: Int32Array;
}

export function packRows({ starts, columns, values }: SparseRows): PackedRows {
  return {
    starts,
    entries: columns.map((column, i) => (Math.round(values[i] / STEP) << COLUMN_BITS) | column),
  };
}

export function packedValueAt({ starts, entries }: PackedRows, row: number, column: number): number {
  for (let i = starts[row]; i < starts[row + 1]; i++) {
    if ((entries[i] & COLUMN) === column) return STEP * (entries[i] >> COLUMN_BITS);
  }
  return 0;
}

const BATCH = 256;
const [firsts, ends, heads] = [new Int32Array(BATCH), new Int32Array(BATCH), new Int32Array(BATCH)];

/** Adds these rows to a dense vector. Each must have an entry. */
export function addPackedRows(packed: PackedRows, rows: Int32Array, dense: Float64Array): void {
  const steps = new Int32Array(dense.length);
  for (let done = 0; done < rows.length; done += BATCH) {
    addBatch(packed, rows.subarray(done, done + BATCH), steps.fill(0));
    for (let column = 0; column < dense.length; column++) dense[column] += STEP * steps[column];
  }
}

/** The time goes in waiting for memory. In the loops without a branch, many rows are waited for at once. */
function addBatch({ starts, entries }: PackedRows, rows: Int32Array, steps: Int32Array): void {
  for (let i = 0; i < rows.length; i++) {
    firsts[i] = starts[rows[i]];
    ends[i] = starts[rows[i] + 1];
  }
  for (let i = 0; i < rows.length; i++) heads[i] = entries[firsts[i]];
  for (let i = 0; i < rows.length; i++) {
    steps[heads[i] & COLUMN] += heads[i] >> COLUMN_BITS;
    for (let at = firsts[i] + 1, end = ends[i]; at < end; at++) {
      const entry = entries[at];
      steps[entry & COLUMN] += entry >> COLUMN_BITS;
    }
  }
}
