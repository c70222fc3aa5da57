import { commandOf } from '../../engine/evaluation/command.ts';
import type { Evaluation } from '../../engine/evaluation/evaluation.ts';
import type { ResultCell, ResultTable } from '../../engine/evaluation/result-table.ts';
import { describeDesign, tablesOf, textsTable } from '../../engine/evaluation/tables.ts';
import { findMethod } from '../../engine/methods/registry.ts';
import { inEnglish } from '../../engine/notice.ts';
import { printLine, printTable } from '../terminal.ts';
import type { EvaluateFlags } from './flags.ts';

export function printReport(evaluation: Evaluation, paths: string[], flags: EvaluateFlags): void {
  const tables = tablesOf(evaluation);
  if (flags.table) return print(pick([...tables, textsTable(evaluation)], flags.table));
  printLine(
    `${inEnglish(findMethod(evaluation.method).name)}. ${describeDesign(evaluation).map(inEnglish).join(' ')}`,
  );
  for (const table of tables) {
    printLine();
    printLine(`${inEnglish(table.title)} [${table.id}]`);
    print(table);
    if (table.note) printLine(inEnglish(table.note));
  }
  printLine();
  printLine(commandOf(evaluation.design, [...paths, ...(flags.test ? ['--test', ...flags.test] : [])]));
}

function pick(tables: ResultTable[], id: string): ResultTable {
  const table = tables.find((candidate) => candidate.id === id);
  if (table) return table;
  throw new Error(`There is no table “${id}”. This run has: ${tables.map((made) => made.id).join(', ')}.`);
}

function print({ columns, rows }: ResultTable): void {
  const show = (cell: ResultCell, digits?: number): string =>
    cell === null
      ? '–'
      : typeof cell === 'object'
        ? inEnglish(cell)
        : typeof cell === 'number'
          ? cell.toFixed(digits)
          : cell;
  printTable(
    columns.map(([label]) => show(label)),
    rows.map((row) => row.map((cell, i) => show(cell, columns[i][1]))),
  );
}
