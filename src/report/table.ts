import { inEnglish, type Notice } from '../notice.ts';
import { writeNumber, type NumberStyle } from './numbers.ts';

/** A string is the user's own text, or is worded already, and is never translated. */
export type Label = Notice | string;
/** Null is a value that does not exist. */
export type Cell = Label | number | null;
export type Say = (notice: Notice) => string;

export interface Column<Row = Cell[]> extends NumberStyle {
  label: Label;
  /** Left out where a row is an array of its cells. Only such a table can cross from a worker. */
  value?(row: Row): Cell;
}

export interface Table<Row = Cell[]> {
  /** Picks it among the tables of a result, as in `--table`. */
  id?: string;
  title?: Label;
  note?: Label;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}

export const TABLE_FORMATS = ['csv', 'markdown', 'latex'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** Columns that need nothing but a label. */
export function labelled(...labels: Label[]): Column[] {
  return labels.map((label) => ({ label }));
}

export function cellAt<Row>(columns: Table<Row>['columns'], row: Row, column: number): Cell {
  const { value } = columns[column];
  return value ? value(row) : (row as Cell[])[column];
}

export function worded<Other extends Cell>(
  cell: Other,
  say: Say = inEnglish,
): Exclude<Other, Notice> | string {
  return typeof cell === 'object' && cell !== null ? say(cell) : (cell as Exclude<Other, Notice>);
}

/** The header and the rows, with notices put into words and numbers left whole. */
export function gridOf<Row>({ columns, rows }: Table<Row>, say?: Say): (string | number | null)[][] {
  const cells = rows.map((row) => columns.map((_, column) => cellAt(columns, row, column)));
  return [columns.map(({ label }) => label), ...cells].map((row: Cell[]) =>
    row.map((cell) => (Number.isNaN(cell) ? null : worded(cell, say))),
  );
}

/** The grid as rounded text, and which of its columns hold only numbers, to be set to the right. */
export function typeset<Row>(table: Table<Row>, say?: Say): { lines: string[][]; numeric: boolean[] } {
  const lines = gridOf(table, say).map((row) =>
    row.map((cell, i) => (typeof cell === 'number' ? writeNumber(cell, table.columns[i]) : (cell ?? '–'))),
  );
  const numeric = table.columns.map((_, i) =>
    lines.every((line, row) => row === 0 || /^([-+<>]?[\d∞][-+\d.,e%]*|–|)$/.test(line[i])),
  );
  return { lines, numeric };
}
