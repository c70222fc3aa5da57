import { wordWeights } from '../../../engine/evaluation/author-vectors.ts';
import { describeDesign } from '../../../engine/evaluation/description.ts';
import type { Evaluation } from '../../../engine/evaluation/evaluation.ts';
import { prepareMaterial, type Corpora } from '../../../engine/evaluation/material.ts';
import type { ResultTable } from '../../../report/evaluation/columns.ts';
import { tablesOf, textsTable } from '../../../report/evaluation/tables.ts';
import { findMethod } from '../../../engine/methods/registry.ts';
import { createRun } from '../../../engine/numeric/run.ts';
import { inEnglish } from '../../../notice.ts';
import { commandOf } from '../../../report/command.ts';
import { argumentsOf } from '../../../engine/evaluation/command.ts';
import { weightsTable } from '../../../report/evaluation/preset-tables.ts';
import { printComment, printLine, printTable, printTables } from '../../terminal.ts';
import { fileArguments, type EvaluateFlags } from './flags.ts';

export async function printReport(
  evaluation: Evaluation,
  corpora: Corpora,
  paths: string[],
  flags: EvaluateFlags,
): Promise<void> {
  const { format = 'text' } = flags;
  if (flags.table) return printTable(await tableNamed(flags.table, evaluation, corpora), format);

  const comment = (line: string): void => printComment(line, format);
  comment(
    [`${inEnglish(findMethod(evaluation.method).name)}.`, ...describeDesign(evaluation).map(inEnglish)].join(
      ' ',
    ),
  );
  printTables(tablesOf(evaluation), format);
  printLine();
  comment(commandOf(['evaluate', ...fileArguments(paths, flags), ...argumentsOf(evaluation.design)]));
}

async function tableNamed(id: string, evaluation: Evaluation, corpora: Corpora): Promise<ResultTable> {
  if (id === 'texts') return textsTable(evaluation);
  if (id === 'weights')
    return weightsTable(
      await wordWeights((await prepareMaterial(corpora, evaluation.design, createRun())).set, createRun()),
    );
  const tables = tablesOf(evaluation);
  const table = tables.find((candidate) => candidate.id === id);
  if (table) return table;
  throw new Error(
    `There is no table “${id}”. This run has: ${tables.map((made) => made.id).join(', ')}, texts, weights.`,
  );
}
