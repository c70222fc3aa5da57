import { greatest, mode } from 'd3-array';
import Papa from 'papaparse';
import { filledCells, namedHeaderRow, namesAuthorAndText } from './header-row.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLED_ROWS = 50;
const SAMPLED_CHARACTERS = 5_000_000;

/**
 * Undefined if there is one column, whose commas are prose. Papa Parse's own guess is misled by those, and by
 * title rows.
 */
export function findDelimiter(text: string): string | undefined {
  const sample = text.slice(0, SAMPLED_CHARACTERS).replace(/^\n+/, '');
  const fits = DELIMITERS.map((delimiter) => ({ delimiter, fit: fitOf(sample, delimiter) }));
  const best = greatest(fits, ({ fit }) => fit)!;
  return best.fit > 0 ? best.delimiter : undefined;
}

/** The share of rows that it cuts alike, and more if it also cuts a header out that we know. */
function fitOf(sample: string, delimiter: string): number {
  const rows = Papa.parse<string[]>(sample, { delimiter, preview: SAMPLED_ROWS }).data.filter(filledCells);
  const named = namedHeaderRow(rows);
  const [header = [], below] = [rows[named], rows.slice(named + 1)];
  const cut = rows.filter(({ length }) => length > 1);
  if (cut.length === 0) return 0;
  const usual = mode(cut, ({ length }) => length);
  const alike = cut.filter(({ length }) => length === usual).length;
  // In prose a space follows the mark.
  const spaced = cut.filter((row) => row.slice(1).every((cell) => cell.startsWith(' '))).length;
  const share = (alike - spaced / 2) / rows.length;
  if (header.length > 1 && 2 * below.filter(({ length }) => length > 1).length >= below.length)
    return (namesAuthorAndText(header) ? 4 : 2) + share;
  if (2 * cut.length <= rows.length) return 0;
  const isEven = named < 0 && alike >= rows.length - 2 && rows.every(([first]) => first.length < 40);
  return 2 * spaced > cut.length && !isEven ? 0 : Math.max(share, Number.MIN_VALUE);
}
