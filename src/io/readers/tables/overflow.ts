import { notice } from '../../../notice.ts';
import type { OpenFile, SourceTable } from '../source.ts';
import { findColumns } from './columns.ts';
import { filledCells, usualWidth } from './header-row.ts';

const SAMPLED_ROWS = 1000;

/** A row with more cells than the header has an unquoted delimiter, which can be put back only in a last text. */
export function withoutOverflow(given: SourceTable, delimiter: string, file: OpenFile): SourceTable {
  const table = withoutSpillColumns(withRowNames(given));
  const width = table.header.length;
  const overflows = (row: string[]): boolean => row.length > width && filledCells(row.slice(width)) > 0;
  const first = table.rows.findIndex(overflows);
  if (first < 0) return table;
  if (findColumns(table).text === width - 1) {
    const rejoin = (row: string[]): string[] => [
      ...row.slice(0, width - 1),
      row.slice(width - 1, row.findLastIndex(Boolean) + 1).join(delimiter),
    ];
    return { ...table, rows: table.rows.map((row) => (overflows(row) ? rejoin(row) : row)) };
  }
  const rows = table.rows.filter((row) => !overflows(row));
  file.warn(
    notice(
      'Rows with more cells than the header were left out: {{count}}, from row {{row}}. Put their texts in quotation marks.',
      { count: table.rows.length - rows.length, row: first + 1 },
    ),
  );
  return { ...table, rows };
}

/** R's `write.table` begins each row with its number, and gives that column no heading. */
function withRowNames(table: SourceTable): SourceTable {
  const { header, rows } = table;
  const isNumbered = rows.every((row) => row.length === header.length + 1 && /^\d+$/.test(row[0]));
  const isSerial = isNumbered && rows.length > 1 && new Set(rows.map(([name]) => name)).size === rows.length;
  return isSerial ? { ...table, header: ['1', ...header] } : table;
}

/** Columns without a heading, after the text, that most rows leave empty: they hold pieces of it. */
function withoutSpillColumns(table: SourceTable): SourceTable {
  const { header, rows } = table;
  const named = header.findLastIndex((name, i) => name !== String(i + 1)) + 1;
  if (named === header.length) return table;
  const width = Math.max(named, usualWidth(rows.slice(0, SAMPLED_ROWS)), 1);
  const narrow = { ...table, header: header.slice(0, width) };
  return findColumns(narrow).text === width - 1 && findColumns(table).text >= width - 1 ? narrow : table;
}
