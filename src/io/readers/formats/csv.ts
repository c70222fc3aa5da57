import Papa from 'papaparse';
import { UserError, notice } from '../../../notice.ts';
import { argmax } from '../../../engine/numeric/arrays.ts';
import type { OpenFile, Reader, Table } from '../source.ts';
import { findColumns } from '../tables/columns.ts';
import { checkCells, filledCells, namedHeaderRow, namesAuthorAndText, tableOfGrid } from '../tables/grid.ts';
import { tableOfPlusLines } from '../tables/plus-lines.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const NEVER_WRITTEN = '\uffff';
const SAMPLED_ROWS = 50;
const SAMPLED_CHARACTERS = 5_000_000;

export const read: Reader = async (file) => {
  const text = await file.text();
  return tableOfPlusLines(text) ?? tableOfDelimited(text, file);
};

export function tableOfDelimited(written: string, file: OpenFile): Table {
  const text = written.replace(/\r\n?/g, '\n').replace(/^"?sep=."?\n/i, '');
  const sample = text.slice(0, SAMPLED_CHARACTERS);
  const fits = DELIMITERS.map((delimiter) => fitOf(sample, delimiter));
  // Where nothing fits, there is one column, and its commas are prose.
  const delimiter = Math.max(...fits) > 0 ? DELIMITERS[argmax(fits)] : '\x1f';
  const table = tableOfGrid(parse(text, delimiter));
  return { ...table, rows: withoutOverflow(table, delimiter, file) };
}

/** Papa Parse's own guess is misled by title rows and by the commas of prose. */
function fitOf(sample: string, delimiter: string): number {
  const rows = Papa.parse<string[]>(sample, { delimiter, preview: SAMPLED_ROWS }).data.filter(filledCells);
  const header = rows[namedHeaderRow(rows)];
  if (header) return header.length === 1 ? 0 : namesAuthorAndText(header) ? 3 : 2;
  const widths = rows.map(({ length }) => length).filter((width) => width > 1);
  const usual = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  if (2 * usual <= rows.length) return 0;
  // In prose a space follows the mark.
  const spaced = rows.filter(
    (row) => row.length > 1 && row.slice(1).every((cell) => cell.startsWith(' ')),
  ).length;
  const even = usual >= rows.length - 2 && rows.every(([first]) => first.length < 40);
  return 2 * spaced > rows.length && !even ? 0 : (usual - spaced / 2) / rows.length;
}

function parse(text: string, delimiter: string): string[][] {
  const { rows, faultAt } = split(text, delimiter, '"');
  if (faultAt === undefined) return rows;
  // Files that scripts write with tabs seldom quote, so a quote in them is part of the text.
  const plain = split(text, delimiter, NEVER_WRITTEN).rows;
  if (delimiter !== ',' && plain.every(({ length }) => length === plain[0].length)) return plain;
  throw new UserError(
    'A quotation mark on line {{line}} is not closed or not doubled, so rows run together. Mend it, or save the table as XLSX.',
    { line: text.slice(0, faultAt).split('\n').length },
  );
}

/** Row by row, so that a table past the limit is refused before it fills the memory. */
function split(text: string, delimiter: string, quoteChar: string): { rows: string[][]; faultAt?: number } {
  const rows: string[][] = [];
  let faultAt: number | undefined;
  let cells = 0;
  const step = ({ data, errors }: Papa.ParseStepResult<string[]>): void => {
    faultAt ??= errors[0]?.index;
    checkCells((cells += data.length));
    if (data.length > 1 || data[0] !== '') rows.push(data);
  };
  Papa.parse(text, { delimiter, quoteChar, newline: '\n', fastMode: false, step });
  return { rows, faultAt };
}

/** A row with more cells than the header has an unquoted delimiter, which can be put back only in a last text. */
function withoutOverflow(table: Table, delimiter: string, file: OpenFile): string[][] {
  const width = table.header.length;
  const overflows = (row: string[]): boolean => row.length > width && filledCells(row.slice(width)) > 0;
  const first = table.rows.findIndex(overflows);
  if (first < 0) return table.rows;
  if (findColumns(table).text === width - 1)
    return table.rows.map((row) =>
      overflows(row) ? [...row.slice(0, width - 1), row.slice(width - 1).join(delimiter)] : row,
    );
  const rows = table.rows.filter((row) => !overflows(row));
  file.warn(
    notice(
      'Rows with more cells than the header were left out: {{count}}, from row {{row}}. Put their texts in quotation marks.',
      {
        count: table.rows.length - rows.length,
        row: first + 1,
      },
    ),
  );
  return rows;
}
