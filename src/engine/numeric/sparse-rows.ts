import { concatenate, withRoom } from './arrays.ts';

/** Compressed sparse rows: row r has the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseRows {
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

export function rowCount(rows: SparseRows): number {
  return rows.starts.length - 1;
}

/** Builds sparse rows by counting. A row's columns come in order of first appearance. */
export class RowCounter {
  private starts = [0];
  private columns = new Int32Array(1024);
  private values = new Float32Array(1024);
  private entries = 0;
  private open = new Float64Array(1024);

  /** Adds a positive amount to a column of the open row. */
  add(column: number, amount = 1): void {
    if (column >= this.open.length) this.open = withRoom(this.open, column + 1);
    if (this.open[column] === 0) {
      if (this.entries === this.columns.length) this.columns = withRoom(this.columns, this.entries + 1);
      this.columns[this.entries++] = column;
    }
    this.open[column] += amount;
  }

  /** Counts each id once, passing over the negative ones. Gives the number of all. */
  addAll(ids: Int32Array): number {
    for (let i = 0; i < ids.length; i++) if (ids[i] >= 0) this.add(ids[i]);
    return ids.length;
  }

  endRow(): void {
    const { columns, open, entries } = this;
    const values = (this.values = withRoom(this.values, entries));
    for (let entry = this.starts[this.starts.length - 1]; entry < entries; entry++) {
      values[entry] = open[columns[entry]];
      open[columns[entry]] = 0;
    }
    this.starts.push(entries);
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
  const columnCount = rows.columns.reduce((count, column) => Math.max(count, column + 1), 0);
  return transpose(transpose(rows, columnCount), rowCount(rows));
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

/** One table below another. */
export function stackRows(tables: readonly SparseRows[]): SparseRows {
  const columns = concatenate(tables.map((table) => table.columns));
  const values = new Float32Array(columns.length);
  const starts: Int32Array[] = [Int32Array.of(0)];
  let above = 0;
  for (const table of tables) {
    values.set(table.values, above);
    starts.push(table.starts.subarray(1).map((start) => above + start));
    above += table.values.length;
  }
  return { starts: concatenate(starts), columns, values };
}

export function valueAt({ starts, columns, values }: SparseRows, row: number, column: number): number {
  for (let entry = starts[row]; entry < starts[row + 1]; entry++)
    if (columns[entry] === column) return values[entry];
  return 0;
}
