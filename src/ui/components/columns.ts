import type { ReactNode } from 'react';
import { writeNumber } from '../../report/numbers.ts';
import { cellAt, worded, type Cell, type Column, type Table, type TableFormat } from '../../report/table.ts';
import { download, fileName } from '../download.ts';
import { say } from '../i18n.ts';
import { useLanguage } from '../language.ts';

/** What the page adds to a table's column. Its `value` is what is sorted and exported. */
export interface PageColumn<Row = Cell[]> extends Column<Row> {
  render?(row: Row): ReactNode;
  /** What to sort by, if not the value. */
  order?(row: Row): Cell;
  /** Replaces the label and its sorting, for a column of controls. Such a column is not exported. */
  header?: ReactNode;
}

export interface TableData<Row = Cell[]> extends Table<Row> {
  columns: readonly PageColumn<Row>[];
}

export interface Sort {
  column: number;
  descending?: boolean;
}

const FILES: Record<TableFormat, [name: string, extension: string]> = {
  csv: ['CSV', 'csv'],
  markdown: ['Markdown', 'md'],
  latex: ['LaTeX', 'tex'],
};

export function formatCell<Row>(columns: readonly PageColumn<Row>[], row: Row, column: number): string {
  const cell = worded(cellAt(columns, row, column), say);
  if (typeof cell !== 'number') return cell ?? '–';
  return writeNumber(cell, columns[column], useLanguage.getState());
}

export function sortKey<Row>(columns: readonly PageColumn<Row>[], row: Row, column: number): Cell {
  const { order } = columns[column];
  return worded(order ? order(row) : cellAt(columns, row, column), say);
}

/** Stable, with empty cells last in either direction, and `chapter 2` before `chapter 10`. */
export function sortRows<Row>({ rows, columns }: TableData<Row>, sort?: Sort): readonly Row[] {
  if (!sort || !columns[sort.column]) return rows;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const sign = sort.descending ? -1 : 1;
  const order = (a: Cell, b: Cell): number => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : compare(`${a}`, `${b}`));
  };
  return rows
    .map((row) => ({ row, key: sortKey(columns, row, sort.column) }))
    .sort((a, b) => order(a.key, b.key))
    .map(({ row }) => row);
}

/** For `ExportButtons`: what saves a table in each format. The table is made only when it is wanted. */
export function tableSavers<Row>(
  name: string,
  make: () => TableData<Row> | Promise<TableData<Row>>,
): Record<string, () => Promise<void>> {
  return Object.fromEntries(
    Object.entries(FILES).map(([format, [label]]) => [
      label,
      async () => saveTable(name, await make(), format as TableFormat),
    ]),
  );
}

export async function saveTable<Row>(
  name: string,
  table: TableData<Row>,
  format: TableFormat,
): Promise<void> {
  const { writeTable } = await import('../../report/table-writers.ts');
  const columns = table.columns.filter(({ header }) => !header);
  download(fileName(name, FILES[format][1]), writeTable({ ...table, columns }, format, say));
}
