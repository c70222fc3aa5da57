import { fstatSync, writeFileSync } from 'node:fs';
import { namingFile } from './files/system-error.ts';

export type Cell = string | number;

const STDOUT = 1;
const IS_REDIRECTED_TO_FILE = fstatSync(STDOUT).isFile();

/** All standard output goes through here: Node's own stream drops, in silence, what a full disk does not take. */
export function print(text: string): void {
  if (IS_REDIRECTED_TO_FILE) namingFile('standard output', () => writeFileSync(STDOUT, text));
  else process.stdout.write(text);
}

export function printJson(value: unknown): void {
  // JSON.stringify leaves the C1 controls raw, and terminals obey some of them.
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  print(`${JSON.stringify(value).replace(/[\u007f-\u009f]/g, escape)}\n`);
}

export function printLine(line = ''): void {
  print(`${harmless(line)}\n`);
}

/** Columns whose cells all look like numbers are set to the right. */
export function printTable(header: string[], rows: Cell[][]): void {
  const lines = [header, ...rows].map((row) => row.map((cell) => harmless(String(cell))));
  const columns = header.map((_, column) => ({
    width: lines.reduce((widest, line) => Math.max(widest, widthOf(line[column])), 0),
    numeric: rows.every((row) => /^[-+–\d.,e% ]*$/.test(String(row[column]))),
  }));
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(columns[column].width - widthOf(cell));
    return columns[column].numeric ? padding + cell : cell + padding;
  };
  print(lines.map((line) => `${line.map(pad).join('  ').trimEnd()}\n`).join(''));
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

/** Users' names and texts must not move the cursor, colour the screen or reorder a line. */
function harmless(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

function widthOf(text: string): number {
  return text.replace(/[\p{Mn}\p{Cf}]/gu, '').replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/gu, '  ')
    .length;
}
