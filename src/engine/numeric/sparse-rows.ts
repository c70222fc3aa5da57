import { withRoom } from './arrays.ts';
import { COUNT_BITS, MOST_COUNT } from './packed-row.ts';

/** Compressed sparse rows: row r has the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseRows {
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

export function rowCount(rows: SparseRows): number {
  return rows.starts.length - 1;
}

/** One row, as views that are good until its table or counter changes. */
export type SparseRow = Pick<SparseRows, 'columns' | 'values'>;

export function rowOf({ starts, columns, values }: SparseRows, row: number): SparseRow {
  const [start, end] = [starts[row], starts[row + 1]];
  return { columns: columns.subarray(start, end), values: values.subarray(start, end) };
}

/** Builds sparse rows by counting. A row's columns come in order of first appearance. */
export class RowCounter {
  private starts = [0];
  private columns = new Int32Array(1024);
  private values = new Float32Array(1024);
  private entries = 0;
  /** The open row, by column + 1. The first, which takes the id -1, is never 0, and so never enters a row. */
  private open: Int32Array | Float64Array;

  /** Whole numbers count much faster than `fractions`. */
  constructor(amounts: 'counts' | 'fractions' = 'counts') {
    this.open = (amounts === 'counts' ? Int32Array : Float64Array).of(1);
  }

  /** Adds a positive amount to a column of the open row. */
  add(column: number, amount = 1): void {
    if (column + 1 >= this.open.length) this.open = withRoom(this.open, column + 2);
    if (this.open[column + 1] === 0) {
      if (this.entries === this.columns.length) this.columns = withRoom(this.columns, this.entries + 1);
      this.columns[this.entries++] = column;
    }
    this.open[column + 1] += amount;
  }

  /** Counts each id once, passing over -1. All are below `bound`. Gives the number of all. */
  addAll(ids: Int32Array, bound = boundOf(ids)): number {
    if (bound >= this.open.length) this.open = withRoom(this.open, bound + 1);
    const room = this.entries + ids.length + 1;
    if (room > this.columns.length) this.columns = withRoom(this.columns, room);
    this.entries = countInto(ids, this.open as Int32Array, this.columns, this.entries);
    return ids.length;
  }

  endRow(): void {
    this.values = withRoom(this.values, this.entries);
    moveCounts(this.open, this.columns, this.values, this.starts[this.starts.length - 1], this.entries);
    this.starts.push(this.entries);
  }

  /** Ends the only row, and hands it over in place of keeping it. */
  takeRow(): SparseRow {
    this.endRow();
    const end = this.starts.pop()!;
    this.entries = 0;
    return { columns: this.columns.subarray(0, end), values: this.values.subarray(0, end) };
  }

  /** How many columns the rows have so far. */
  get size(): number {
    return this.entries;
  }

  /** Ends the only row, and writes it for a kernel from `at` on, as packed-row.ts says. Gives its end. */
  packRow(packed: Int32Array, at: number): number {
    const end = packCounts(this.open as Int32Array, this.columns, this.entries, packed, at);
    this.entries = 0;
    return end;
  }

  /** The rows ended since the last call. */
  finish(): SparseRows {
    const rows = {
      starts: Int32Array.from(this.starts),
      columns: this.columns.slice(0, this.entries),
      values: this.values.slice(0, this.entries),
    };
    this.starts = [0];
    this.entries = 0;
    return rows;
  }
}

/**
 * Written without a branch, which could not be predicted. The new ids are closed up in a second loop: a store to a
 * place that depends on a count would keep the next count from being fetched meanwhile.
 */
function countInto(ids: Int32Array, open: Int32Array, columns: Int32Array, entries: number): number {
  const end = entries + ids.length;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const count = open[id + 1];
    open[id + 1] = count + 1;
    columns[entries + i] = id | ((0 - count) >> 31);
  }
  open[0] = 1;
  return closeUp(columns, entries, end);
}

/** Drops each -1 from a run, and gives its new end. */
function closeUp(ids: Int32Array, from: number, to: number): number {
  let end = from;
  for (let i = from; i < to; i++) {
    const id = (ids[end] = ids[i]);
    end = (end + (~id >>> 31)) | 0;
  }
  return end;
}

function packCounts(
  open: Int32Array,
  columns: Int32Array,
  entries: number,
  packed: Int32Array,
  at: number,
): number {
  for (let entry = 0; entry < entries; entry++) {
    const column = columns[entry];
    const count = open[column + 1];
    open[column + 1] = 0;
    packed[at + entry] = (column << COUNT_BITS) | (count < MOST_COUNT ? count : MOST_COUNT);
  }
  return at + entries;
}

function moveCounts(
  open: Int32Array | Float64Array,
  columns: Int32Array,
  values: Float32Array,
  from: number,
  to: number,
): void {
  for (let entry = from; entry < to; entry++) {
    values[entry] = open[columns[entry] + 1];
    open[columns[entry] + 1] = 0;
  }
}

/** A row for each group of rows, which is their sum. */
export function sumRows({ starts, columns, values }: SparseRows, groups: readonly number[][]): SparseRows {
  const counter = new RowCounter();
  const addRowTo = (row: number): void => {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++)
      counter.add(columns[entry], values[entry]);
  };
  for (const group of groups) {
    group.forEach(addRowTo);
    counter.endRow();
  }
  return counter.finish();
}

/** One more than the largest id. */
export function boundOf(ids: Int32Array): number {
  let largest = -1;
  for (let i = 0; i < ids.length; i++) if (ids[i] > largest) largest = ids[i];
  return largest + 1;
}

/** Each column's total, or the number of rows that have it. */
export function sumColumns({ columns, values }: SparseRow, size: number, of: 'count' | 'rows'): Float64Array {
  const sums = new Float64Array(size);
  for (let entry = 0; entry < columns.length; entry++)
    sums[columns[entry]] += of === 'count' ? values[entry] : 1;
  return sums;
}

export function transpose(rows: SparseRows, columnCount: number): SparseRows {
  const starts = new Int32Array(columnCount + 1);
  for (let entry = 0; entry < rows.columns.length; entry++) starts[rows.columns[entry] + 1]++;
  for (let column = 0; column < columnCount; column++) starts[column + 1] += starts[column];

  const next = starts.slice();
  const columns = new Int32Array(rows.columns.length);
  const values = new Float32Array(rows.values.length);
  for (let row = 0; row < rowCount(rows); row++) {
    for (let entry = rows.starts[row]; entry < rows.starts[row + 1]; entry++) {
      const place = next[rows.columns[entry]]++;
      columns[place] = row;
      values[place] = rows.values[entry];
    }
  }
  return { starts, columns, values };
}

/** The same table, with each row's columns in rising order. */
export function sortColumns(rows: SparseRows): SparseRows {
  return transpose(transpose(rows, boundOf(rows.columns)), rowCount(rows));
}

/** These rows, in this order. */
export function selectRows({ starts, columns, values }: SparseRows, rows: Int32Array): SparseRows {
  const ends = new Int32Array(rows.length + 1);
  rows.forEach((row, i) => (ends[i + 1] = ends[i] + starts[row + 1] - starts[row]));
  const entries = ends[rows.length];
  const selected = { starts: ends, columns: new Int32Array(entries), values: new Float32Array(entries) };
  rows.forEach((row, i) => {
    for (let from = starts[row], to = ends[i]; to < ends[i + 1]; from++, to++) {
      selected.columns[to] = columns[from];
      selected.values[to] = values[from];
    }
  });
  return selected;
}

/** Adds `scale` times a row to a dense vector. A row that the table lacks is all zeros. */
export function addRow(rows: SparseRows, row: number, dense: Float64Array, scale = 1): void {
  const { starts, columns, values } = rows;
  if (row < 0 || row >= starts.length - 1) return;
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
    dense[columns[entry]] += scale * values[entry];
  }
}

export function dotRow({ starts, columns, values }: SparseRows, row: number, dense: Float64Array): number {
  let product = 0;
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++)
    product += values[entry] * dense[columns[entry]];
  return product;
}

export function valueAt({ starts, columns, values }: SparseRows, row: number, column: number): number {
  for (let entry = starts[row]; entry < starts[row + 1]; entry++)
    if (columns[entry] === column) return values[entry];
  return 0;
}
