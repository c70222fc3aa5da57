import type { ResultCell, ResultTable } from '../engine/evaluation/result-table.ts';
import { inEnglish } from '../notice.ts';
import { toCsv, toLatex, toMarkdown, type Cell, type Table } from './table.ts';

export const WRITERS = { csv: toCsv, markdown: toMarkdown, latex: toLatex };
export type TableFormat = keyof typeof WRITERS;

export function toEnglishTable({ columns, rows }: ResultTable): Table {
  const plain = (cell: ResultCell): Cell =>
    typeof cell === 'object' && cell !== null ? inEnglish(cell) : cell;
  return {
    header: columns.map(([label]) => String(plain(label))),
    rows: rows.map((row) => row.map(plain)),
    styles: columns.map(([, digits]) => ({ digits })),
  };
}
