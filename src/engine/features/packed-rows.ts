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

/** The rows that `chosen` lists, in its order. */
export function packRows(rows: SparseRows, chosen: Int32Array): PackedRows {
  const starts = new Int32Array(chosen.length + 1);
  chosen.forEach((row, i) => (starts[i + 1] = starts[i] + rows.starts[row + 1] - rows.starts[row]));
  const entries = new Int32Array(starts[chosen.length]);
  chosen.forEach((row, i) => {
    for (let from = rows.starts[row], to = starts[i]; to < starts[i + 1]; from++, to++) {
      entries[to] = (Math.round(rows.values[from] / STEP) << COLUMN_BITS) | rows.columns[from];
    }
  });
  return { starts, entries };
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
export function addPackedRows({ starts, entries }: PackedRows, rows: Int32Array, dense: Float64Array): void {
  for (let done = 0; done < rows.length; done += BATCH) {
    const size = Math.min(BATCH, rows.length - done);
    // The time goes in waiting for memory. In loops without a branch, many rows are waited for at once.
    for (let i = 0; i < size; i++) {
      firsts[i] = starts[rows[done + i]];
      ends[i] = starts[rows[done + i] + 1];
    }
    for (let i = 0; i < size; i++) heads[i] = entries[firsts[i]];
    for (let i = 0; i < size; i++) {
      dense[heads[i] & COLUMN] += STEP * (heads[i] >> COLUMN_BITS);
      for (let at = firsts[i] + 1, end = ends[i]; at < end; at++) {
        dense[entries[at] & COLUMN] += STEP * (entries[at] >> COLUMN_BITS);
      }
    }
  }
}
