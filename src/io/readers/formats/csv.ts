import Papa from 'papaparse';
import { UserError, notice } from '../../../notice.ts';
import type { OpenFile, Reader, SourceTable } from '../source.ts';
import { findColumns } from '../tables/columns.ts';
import { findDelimiter } from '../tables/delimiter.ts';
import { checkCells, filledCells, tableOfGrid } from '../tables/grid.ts';
import { withoutOverflow } from '../tables/overflow.ts';
import { tableOfPlusLines } from '../tables/plus-lines.ts';

const NEVER_WRITTEN = '\x1f';
const TITLE_LINES = 20;

export const read: Reader = async (file) => {
  const text = await file.text();
  return (file.shape.delimiter ? null : tableOfPlusLines(text)) ?? tableOfDelimited(text, file);
};

export function tableOfDelimited(written: string, file: OpenFile): SourceTable {
  const [, declared, text] = /^(?:"?sep=(.)"?\n)?([^]*)$/i.exec(written.replace(/\r\n?/g, '\n'))!;
  const delimiter = file.shape.delimiter ?? declared ?? findDelimiter(text);
  const table = tableOfGrid(parse(text, delimiter ?? NEVER_WRITTEN, file), file);
  return delimiter ? { ...withoutOverflow(table, delimiter, file), delimiter } : table;
}

/** Files that scripts write seldom quote. In them a quotation mark is part of the text, and must join no rows. */
function parse(text: string, delimiter: string, file: OpenFile): string[][] {
  const { rows, faultAt } = splitQuoted(text, delimiter);
  if (faultAt !== undefined) {
    const plain = delimiter !== ',' && splitPlain(text, delimiter);
    if (plain) return plain;
    throw new UserError(
      'A quotation mark on line {{line}} is not closed or not doubled, so rows run together. Mend it, or save the table as XLSX.',
      { line: text.slice(0, faultAt).split('\n').length },
    );
  }
  const joined = rows.findIndex((row) => row.some((cell) => cell.includes('\n') && cell.includes(delimiter)));
  const plain = joined >= 0 && splitPlain(text, delimiter);
  if (!plain) return rows;
  if (swallowsLabels(rows, plain)) return plain;
  file.warn(
    notice(
      'A quotation mark in row {{row}} joins lines that look like rows. If they are, save the table as XLSX.',
      {
        row: joined + 1,
      },
    ),
  );
  return rows;
}

/** Row by row, so that a table past the limit is refused before it fills the memory. */
function splitQuoted(text: string, delimiter: string): { rows: string[][]; faultAt?: number } {
  const rows: string[][] = [];
  let faultAt: number | undefined;
  let cells = 0;
  const step = ({ data, errors }: Papa.ParseStepResult<string[]>): void => {
    faultAt ??= errors[0]?.index;
    checkCells((cells += data.length));
    rows.push(data);
  };
  Papa.parse(text, { delimiter, newline: '\n', fastMode: false, step });
  return { rows, faultAt };
}

/** A row for each line, if under any titles all have the same number of cells. */
function splitPlain(text: string, delimiter: string): string[][] | undefined {
  const width = Math.max(...text.split('\n', TITLE_LINES).map((line) => line.split(delimiter).length));
  const rows: string[][] = [];
  let isTitle = true;
  for (const [line] of text.matchAll(/(?<=^|\n)[^\n]*/g)) {
    const row = line.split(delimiter);
    isTitle &&= row.length < width && !line.includes('"');
    if (row.length !== width && !isTitle && line !== '') return undefined;
    checkCells(rows.push(row) * width);
  }
  return rows;
}

/** Whether the lines within quotation marks bear the labels that the other rows do. */
function swallowsLabels(quoted: string[][], plain: string[][]): boolean {
  const [table, lines] = [tableOfGrid(quoted), plain.filter(filledCells)];
  const { author } = findColumns(table);
  if (author === null) return false;
  const labels = new Set(table.rows.map((row) => row[author]).filter(Boolean));
  const countLabelled = (rows: string[][]): number => rows.filter((row) => labels.has(row[author])).length;
  return countLabelled(lines) > countLabelled(quoted);
}
