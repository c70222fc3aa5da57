import { greatest, quantile } from 'd3-array';
import { median } from '../../../engine/numeric/arrays.ts';
import { findColumns } from './columns.ts';
import { columnNamed, type ColumnRole } from './headings.ts';

/** Where a grid's table lies. Indexes count empty rows too, as a spreadsheet does. */
export interface Layout {
  /** -1 if there is no header. */
  header: number;
  firstRow: number;
  /** Whether a row above might be the header, or a text. */
  isDoubtful: boolean;
}

/** A header stands within this many rows of the top. */
const TITLE_ROWS = 20;
const SAMPLED_ROWS = 1000;
const LONGEST_HEADING = 40;
const ROLES: ColumnRole[] = ['author', 'text', 'work'];

/** The header is a row of headings above the first row of data, as wide as the data. Above it are titles. */
export function findLayout(grid: string[][]): Layout {
  const places = [...grid.keys()].filter((i) => filledCells(grid[i]) > 0).slice(0, SAMPLED_ROWS);
  const top = places.slice(0, TITLE_ROWS);
  const width = usualWidth(places.map((i) => grid[i]));
  const isFull = (i: number): boolean => filledCells(grid[i]) >= width;
  const named = top.find((i) => namesAuthorAndText(grid[i]) && 2 * filledCells(grid[i]) >= width);
  const isData = dataTest(places.filter(isFull).map((i) => grid[i]));
  const holdsData = (i: number): boolean => isFull(i) && isData(grid[i]);
  if (named !== undefined)
    return { header: named, firstRow: named + 1, isDoubtful: top.some((i) => i < named && holdsData(i)) };

  const firstData = top.find((i) => holdsData(i) && rolesNamed(grid[i]) === 0) ?? top.at(-1)! + 1;
  // pandas and R leave the heading of their index column out.
  const isWide = (i: number): boolean => isFull(i) || (width > 2 && filledCells(grid[i]) === width - 1);
  const candidates = top.filter((i) => i < firstData && isWide(i));
  const gap = candidates.findLastIndex((i, k) => k > 0 && i > candidates[k - 1] + 1);
  const header =
    greatest(candidates.slice(Math.max(gap, 0)).reverse(), (i) =>
      isCaption(grid[i]) ? 0 : rolesNamed(grid[i]),
    ) ?? -1;
  const firstRow = header >= 0 ? header + 1 : Math.min(firstData, top.find(isFull) ?? 0);
  return { header, firstRow, isDoubtful: candidates.some((i) => i < header) };
}

/** The first row that names both an author and a text column, or else the first that names either; or -1. */
export function namedHeaderRow(rows: string[][]): number {
  const top = rows.slice(0, TITLE_ROWS);
  const both = top.findIndex(namesAuthorAndText);
  return both >= 0
    ? both
    : top.findIndex((row) => (columnNamed(row, 'author') ?? columnNamed(row, 'text')) !== null);
}

export function namesAuthorAndText(row: string[]): boolean {
  return columnNamed(row, 'author') !== null && columnNamed(row, 'text') !== null;
}

export function filledCells(row: string[]): number {
  return row.filter((cell) => /\S/.test(cell)).length;
}

/** How many cells most rows of data fill. A cell that begins with a space continues a text that was not quoted. */
export function usualWidth(rows: string[][]): number {
  const body = rows.slice(Math.min(TITLE_ROWS, rows.length >> 1));
  const ownCells = (row: string[]): string[] =>
    row[1]?.startsWith(' ') ? row : row.filter((cell, i) => i === 0 || !cell.startsWith(' '));
  return Math.round(quantile(body, 0.25, (row) => filledCells(ownCells(row))) ?? 0);
}

function rolesNamed(row: string[]): number {
  const isShort = row.every(({ length }) => length <= LONGEST_HEADING);
  return isShort ? ROLES.filter((role) => columnNamed(row, role) !== null).length : 0;
}

/** A title line such as `Author;M. Roy`: one heading, and beside it a name or a date. */
function isCaption(row: string[]): boolean {
  return filledCells(row) === 2 && rolesNamed(row) === 1 && /\d|\s\p{Lu}/u.test(row[1].trim());
}

/** Headings stand over numbers, or are far shorter than the texts and name no author that recurs. */
function dataTest(rows: string[][]): (row: string[]) => boolean {
  const header = greatest(rows, ({ length }) => length)?.map(() => '') ?? [];
  const { text, author } = findColumns({ header, rows });
  const body = rows.slice(Math.min(TITLE_ROWS, rows.length >> 1));
  const isNumber = (cell = ''): boolean => /^[\d.,-]+$/.test(cell);
  const numeric = [...header.keys()].filter((i) => rows.length > 2 && body.every((row) => isNumber(row[i])));
  const typical = median(body.map((row) => row[text]?.length ?? 0));
  return (row) => {
    const heading = row[text]?.trim() ?? '';
    if (rows.length === 1 || heading.length > LONGEST_HEADING) return true;
    // pandas numbers the columns that have no names.
    if (numeric.some((i) => !isNumber(row[i])) || (isNumber(heading) && !numeric.includes(text)))
      return false;
    if (numeric.length > 0 || 2 * heading.length >= typical || /[.!?।]$/.test(heading)) return true;
    if (author === null) return /\s/.test(heading);
    const recurs = (row: string[]): boolean =>
      rows.some((other) => other !== row && other[author] === row[author]);
    // Where no author recurs, only the first row can be told from the rest.
    return recurs(row) || (row !== rows[0] && !body.some(recurs));
  };
}
