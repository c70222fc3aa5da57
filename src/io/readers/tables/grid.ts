import { LIMITS } from '../../../engine/corpus/limits.ts';
import { UserError } from '../../../notice.ts';
import { median } from '../../../engine/numeric/arrays.ts';
import type { Table } from '../source.ts';
import { columnNamed, findColumns } from './columns.ts';

/** A header stands within this many rows of the top. */
const TITLE_ROWS = 20;
const LONGEST_HEADING = 30;

/** The table in a spreadsheet's cells: title rows and empty rows dropped, the header found if there is one. */
export function tableOfGrid(grid: string[][]): Table {
  const rows = grid.filter((row) => filledCells(row) > 0);
  if (rows.length === 0) throw new UserError('The table has no rows.');
  const named = namedHeaderRow(rows);
  if (named >= 0) return table(rows[named], withoutRepeatsOf(rows[named], rows.slice(named + 1)));

  const hasColumns = 2 * rows.filter((row) => filledCells(row) > 1).length >= rows.length;
  const body = hasColumns ? rows.slice(rows.findIndex((row) => filledCells(row) > 1)) : rows;
  const width = body.reduce((widest, { length }) => Math.max(widest, length), 0);
  const headless = table(Array<string>(width).fill(''), body);
  return startsWithHeader(headless)
    ? table(
        Array.from(headless.header, (_, i) => body[0][i] ?? ''),
        body.slice(1),
      )
    : headless;
}

/** The row that names both an author and a text column, or else the first that names either; or -1. */
export function namedHeaderRow(rows: string[][]): number {
  const top = rows.slice(0, TITLE_ROWS);
  const both = top.findIndex(namesAuthorAndText);
  if (both >= 0) return both;
  const firstWide = top.findIndex((row) => filledCells(row) > 1);
  const namesEither = (row: string[]): boolean =>
    (columnNamed(row, 'author') ?? columnNamed(row, 'text')) !== null;
  return top.slice(0, Math.max(firstWide, 0) + 1).findLastIndex(namesEither);
}

export function namesAuthorAndText(row: string[]): boolean {
  return columnNamed(row, 'author') !== null && columnNamed(row, 'text') !== null;
}

export function filledCells(row: string[]): number {
  return row.filter((cell) => /\S/.test(cell)).length;
}

export function checkCells(count: number): void {
  if (count > LIMITS.tableCells)
    throw new UserError('The table has more than the limit of {{limit}} cells. Split it.', {
      limit: LIMITS.tableCells,
    });
}

function table(names: string[], rows: string[][]): Table {
  if (names.length > LIMITS.tableColumns)
    throw new UserError(
      'The table has more than the limit of {{limit}} columns. If it is one text, save it as .txt.',
      { limit: LIMITS.tableColumns },
    );
  return { kind: 'table', header: names.map((name, i) => name.trim() || String(i + 1)), rows };
}

/** Files joined end to end repeat their header. */
function withoutRepeatsOf(header: string[], rows: string[][]): string[][] {
  return rows.filter((row) => !header.every((name, i) => name === row[i]));
}

/** Headings that we do not know stand over numbers, or are far shorter than the texts and name no author. */
function startsWithHeader(headless: Table): boolean {
  const [first, ...rest] = headless.rows.slice(0, 1000);
  const { text, author } = findColumns(headless);
  if (rest.length === 0 || first.some(({ length }) => length > LONGEST_HEADING)) return false;
  const isNumber = (cell = ''): boolean => /^[\d.,-]+$/.test(cell);
  if (first.some((cell, i) => !isNumber(cell) && rest.length > 2 && rest.every((row) => isNumber(row[i]))))
    return true;
  const heading = first[text] ?? '';
  const typical = median(rest.map((row) => row[text]?.length ?? 0));
  if (author === null) return !/\s/.test(heading.trim()) && 2 * heading.length < typical;
  // pandas numbers its columns, and a label can be a number too.
  const numbered = /^\d+$/.test(heading);
  return numbered || (2 * heading.length < typical && !rest.some((row) => row[author] === first[author]));
}
