import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { writeTable } from '../report/table-writers.ts';
import { typeset, worded, type Table, type TableFormat } from '../report/table.ts';
import { namingFile } from './files/system-error.ts';

export type Format = 'text' | TableFormat;

const STDOUT = 1;
const IS_REDIRECTED_TO_FILE = fstatSync(STDOUT).isFile();

/** All standard output goes through here: Node's own stream drops, in silence, what a full disk does not take. */
export function print(text: string): void {
  if (IS_REDIRECTED_TO_FILE) namingFile('standard output', () => writeFileSync(STDOUT, text));
  else process.stdout.write(text);
}

export function printJson(value: unknown): void {
  print(`${toJson(value)}\n`);
}

/** A JSON array, written as its items come and no faster than they are read, so that it is never held whole. */
export async function printJsonList<Item>(
  items: AsyncIterable<Item>,
  toPlain: (item: Item) => unknown,
): Promise<void> {
  let count = 0;
  for await (const item of items) {
    print((count++ === 0 ? '[' : ',') + toJson(toPlain(item)));
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
  print(count === 0 ? '[]\n' : ']\n');
}

export function printLine(line = ''): void {
  print(`${harmless(line)}\n`);
}

/** The table alone, without its title and note, so that another program can read it. */
export function printTable<Row>({ columns, rows }: Table<Row>, format: Format = 'text'): void {
  const table = { columns, rows };
  const lines = format === 'text' ? inColumns(table) : writeTable(table, format).trimEnd().split(/\r?\n/);
  print(lines.map((line) => `${harmless(line)}\n`).join(''));
}

/** Each table under its title and note, with a blank line before it. */
export function printTables(tables: Table[], format: Format = 'text'): void {
  for (const { id, title, note, ...table } of tables) {
    printLine();
    if (title) printComment(`${worded(title)}${id ? ` (--table ${id})` : ''}`, format);
    if (note) printComment(worded(note), format);
    if (format === 'markdown') printLine();
    printTable(table, format);
  }
}

/** Words that stand among tables. */
export function printComment(line: string, format: Format = 'text'): void {
  printLine(format === 'latex' ? `% ${line}` : line);
}

export function warn(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\u001b[K' : ''}lekhok: ${harmless(message)}\n`);
}

/** A progress line that redraws itself, and is silent unless a person is watching. */
export function progressLine(label: string): (share: number) => void {
  return (share) => {
    if (process.stderr.isTTY)
      process.stderr.write(`\r\u001b[K${share < 1 ? `${label} ${Math.floor(100 * share)}%` : ''}`);
  };
}

/** JSON.stringify leaves the C1 controls raw, and terminals obey some of them. */
function toJson(value: unknown): string {
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f]/g, escape);
}

/** Users' names and texts must not move the cursor, colour the screen or reorder a line. */
function harmless(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** `require` lets the library load when it is needed: it takes 10 ms to start, and is slow on each cell. */
function widthOf(cell: string): number {
  return /^[ -~]*$/.test(cell)
    ? cell.length
    : (require('string-width') as typeof import('string-width')).default(cell);
}

function inColumns<Row>(table: Table<Row>): string[] {
  const { lines, numeric } = typeset(table);
  const cells = lines.map((line) => line.map(harmless));
  const widths = numeric.map((_, i) => cells.reduce((most, line) => Math.max(most, widthOf(line[i])), 0));
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column] - widthOf(cell));
    return numeric[column] ? padding + cell : cell + padding;
  };
  return cells.map((line) => line.map(pad).join('  ').trimEnd());
}
