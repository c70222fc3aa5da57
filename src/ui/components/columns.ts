import type { ReactNode } from 'react';
import type { Cell, Table } from '../../report/table.ts';
import { download, fileName } from '../download.ts';
import { formatNumber, formatPercent } from '../format.ts';

export interface Column<Row> {
  label: string;
  /** What is sorted and exported, and shown unless there is a `render`. */
  value(row: Row): Cell;
  render?(row: Row): ReactNode;
  /** What to sort by, if not the value. */
  order?(row: Row): Cell;
  /** Decimals on the page and in Markdown and LaTeX. CSV keeps them all. */
  digits?: number;
  /** The value is a share from 0 to 1. */
  percent?: boolean;
  /** Replaces the label and its sorting, for a column of controls. Such a column is not exported. */
  header?: ReactNode;
}

export interface TableData<Row> {
  rows: readonly Row[];
  columns: readonly Column<Row>[];
}

export interface Sort {
  column: number;
  descending?: boolean;
}

export function formatCell<Row>({ value, digits, percent }: Column<Row>, row: Row): string {
  const cell = value(row);
  if (typeof cell !== 'number') return cell ?? '–';
  return percent ? formatPercent(cell, digits) : formatNumber(cell, digits);
}

/** Stable, with empty cells last in either direction, and `chapter 2` before `chapter 10`. */
export function sortRows<Row>({ rows, columns }: TableData<Row>, sort?: Sort): readonly Row[] {
  if (!sort || !columns[sort.column]) return rows;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const { value, order: keyOf = value } = columns[sort.column];
  const sign = sort.descending ? -1 : 1;
  const order = (a: Cell, b: Cell): number => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : compare(`${a}`, `${b}`));
  };
  return rows
    .map((row) => ({ row, key: keyOf(row) }))
    .sort((a, b) => order(a.key, b.key))
    .map(({ row }) => row);
}

export async function saveTable<Row>(
  title: string,
  data: TableData<Row>,
  extension: 'csv' | 'md' | 'tex',
): Promise<void> {
  const { toCsv, toMarkdown, toLatex } = await import('../../report/table.ts');
  const write = { csv: toCsv, md: toMarkdown, tex: toLatex }[extension];
  download(fileName(title, extension), write(toTable(data)));
}

function toTable<Row>({ rows, columns }: TableData<Row>): Table {
  const exported = columns.filter(({ header }) => !header);
  return {
    header: exported.map(({ label }) => label),
    rows: rows.map((row) => exported.map(({ value }) => value(row))),
    styles: exported.map(({ digits, percent }) => ({ digits, percent })),
  };
}
