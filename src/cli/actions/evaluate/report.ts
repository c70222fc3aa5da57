import { weightsTable } from '../../../engine/evaluation/author-vectors.ts';
import { describeDesign } from '../../../engine/evaluation/description.ts';
import type { Evaluation } from '../../../engine/evaluation/evaluation.ts';
import { prepareMaterial, type Corpora } from '../../../engine/evaluation/material.ts';
import type { ResultTable } from '../../../engine/evaluation/result-table.ts';
import { tablesOf, textsTable } from '../../../engine/evaluation/tables.ts';
import { findMethod } from '../../../engine/methods/registry.ts';
import { createRun } from '../../../engine/numeric/run.ts';
import { inEnglish } from '../../../notice.ts';
import { commandOf } from '../../../report/command.ts';
import { argumentsOf } from '../../../engine/evaluation/command.ts';
import { WRITERS, toEnglishTable } from '../../../report/result-tables.ts';
import type { Cell } from '../../../report/table.ts';
import { printLine, printTable } from '../../terminal.ts';
import { fileArguments, type EvaluateFlags } from './flags.ts';

export async function printReport(
  evaluation: Evaluation,
  corpora: Corpora,
  paths: string[],
  flags: EvaluateFlags,
): Promise<void> {
  const { format = 'text' } = flags;
  if (flags.table) return print(await tableNamed(flags.table, evaluation, corpora), format);

  const comment = (line: string): void => printLine(format === 'latex' ? `% ${line}` : line);
  comment(
    [`${inEnglish(findMethod(evaluation.method).name)}.`, ...describeDesign(evaluation).map(inEnglish)].join(
      ' ',
    ),
  );
  for (const table of tablesOf(evaluation)) {
    printLine();
    comment(`${inEnglish(table.title)} (--table ${table.id})`);
    if (table.note) comment(inEnglish(table.note));
    if (format === 'markdown') printLine();
    print(table, format);
  }
  printLine();
  comment(commandOf(['evaluate', ...fileArguments(paths, flags), ...argumentsOf(evaluation.design)]));
}

async function tableNamed(id: string, evaluation: Evaluation, corpora: Corpora): Promise<ResultTable> {
  if (id === 'texts') return textsTable(evaluation);
  if (id === 'weights')
    return weightsTable((await prepareMaterial(corpora, evaluation.design, createRun())).set, createRun());
  const tables = tablesOf(evaluation);
  const table = tables.find((candidate) => candidate.id === id);
  if (table) return table;
  throw new Error(
    `There is no table “${id}”. This run has: ${tables.map((made) => made.id).join(', ')}, texts, weights.`,
  );
}

function print(result: ResultTable, format: NonNullable<EvaluateFlags['format']>): void {
  const table = toEnglishTable(result);
  if (format !== 'text')
    return WRITERS[format](table)
      .trimEnd()
      .split(/\r?\n/)
      .forEach((line) => printLine(line));
  const show = (cell: Cell, column: number): string =>
    typeof cell === 'number' ? cell.toFixed(table.styles![column].digits) : (cell ?? '–');
  printTable(
    table.header,
    table.rows.map((row) => row.map(show)),
  );
}
