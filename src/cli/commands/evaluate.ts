import { Option, type Command } from 'commander';
import {
  authorsOf,
  PRESETS,
  Review,
  createRun,
  describeEvaluation,
  evaluate,
  evaluationDesign,
  evaluationTables,
  evaluationWarnings,
  predictionsTable,
  weightsTable,
  type Document,
  type Evaluation,
} from '../../index.ts';
import { inEnglish } from '../../notice.ts';
import { READING } from '../../options/reading.ts';
import { resolveSettings } from '../../options/settings.ts';
import { wordVariant } from '../../report/changes.ts';
import { argumentsOf, commandOf } from '../../report/command.ts';
import { evaluationArguments } from '../../report/evaluation/command.ts';
import { titleOf } from '../../report/evaluation/variants.ts';
import type { Table } from '../../report/table.ts';
import { documentsOf, fieldHeaded, loadCorpus, readPaths } from '../files/load-corpus.ts';
import { readingOf, withCorpusOptions, withTypingOption } from '../flags/corpus.ts';
import { evaluationOptionsOf, withEvaluationSettings, type EvaluationFlags } from '../flags/evaluation.ts';
import { addOtherWriters, withOtherWritersOption, type OtherWritersFlags } from '../flags/other-writers.ts';
import { formatOption, type FormatFlags } from '../flags/format.ts';
import { withMethodOptions } from '../flags/method.ts';
import { collect } from '../flags/settings.ts';
import { withRun } from '../run.ts';
import { printComment, printJson, printLine, printTable, printTables, warn } from '../terminal.ts';

interface EvaluateFlags extends OtherWritersFlags, EvaluationFlags, FormatFlags {
  test?: string[];
  json?: boolean;
}

export default function register(program: Command): void {
  const command = program
    .command('evaluate')
    .description('measure how often a method is right on texts that it has not seen')
    .argument('<corpus...>', 'files, folders and archives of texts with known authors')
    .optionsGroup('What to try:');
  withMethodOptions(command)
    .option(
      '--compare <methods>',
      'others on the same folds: svm,cng or delta:top=300; repeat for more',
      collect,
    )
    .option('--sweep <name=values>', 'try several values of one setting, such as top=100,300,1000')
    .option('--preset <preset>', `a publication's experiment: ${PRESETS.map(({ id }) => id).join(', ')}`)
    .optionsGroup('On which texts:')
    .option('--test <corpus...>', 'a separate test corpus, in place of folds');
  withEvaluationSettings(withOtherWritersOption(command))
    .optionsGroup('Output:')
    .addOption(new Option('--json', 'print one JSON value').conflicts('table'))
    .addOption(formatOption())
    .option('--table <name>', 'print only this table; "texts" lists every answer');
  withTypingOption(withCorpusOptions(command)).action(run);
}

async function run(paths: string[], flags: EvaluateFlags): Promise<void> {
  // A wrong flag is reported before any file is read.
  const options = evaluationOptionsOf(flags);
  const { seed } = evaluationDesign({ ...options, test: flags.test && [] });
  if (flags.format === 'csv' && !flags.table)
    throw new Error('A CSV file holds one table. Name it, as in --table confusion.');

  const corpus = await readPaths(paths, flags);
  const documents = await addOtherWriters(documentsOf(corpus, paths, flags), flags);
  for (const setting of ['foldBy', 'target'] as const)
    if (options[setting]) options[setting] = fieldHeaded(corpus, options[setting]);
  const authors = authorsOf(documents);
  const test = flags.test && (await loadCorpus(flags.test, flags, { authors }));
  const evaluation = await withRun('Evaluating', seed, (host) =>
    evaluate({ documents, asTyped: flags.asTyped }, { ...options, test }, host),
  );
  const notices = evaluationWarnings(evaluation).map(inEnglish);
  notices.forEach(warn);

  if (flags.json) printJson(toJson(evaluation, notices));
  else if (flags.table) printTable(await tableNamed(flags.table, evaluation, documents, test), flags.format);
  else printReport(evaluation, paths, flags);
}

/** The released output calls the estimators `contenders`. */
function toJson(evaluation: Evaluation, notices: string[]): object {
  const { estimators, ...design } = evaluation.design;
  return {
    ...evaluation,
    design: { ...design, contenders: estimators },
    notices,
    names: undefined,
    predictions: undefined,
  };
}

async function tableNamed(
  id: string,
  evaluation: Evaluation,
  documents: Document[],
  test?: Document[],
): Promise<Table> {
  if (id === 'texts') return predictionsTable(evaluation);
  if (id === 'weights')
    return weightsTable(
      (await Review.of(documents, test, evaluation.design, createRun())).validator.dataset.set,
    );
  const tables = evaluationTables(evaluation);
  const table = tables.find((candidate) => candidate.id === id);
  if (table) return table;
  throw new Error(
    `There is no table “${id}”. This run has: ${tables.map((made) => made.id).join(', ')}, texts, weights.`,
  );
}

function printReport(evaluation: Evaluation, paths: string[], flags: EvaluateFlags): void {
  const { format, test, otherWriters } = flags;
  const description = describeEvaluation(evaluation).map(inEnglish).join(' ');
  printComment(`${wordVariant(titleOf(evaluation.design), inEnglish)}. ${description}`, format);
  printTables(evaluationTables(evaluation), format);
  printLine();
  const reading = argumentsOf(READING, resolveSettings(READING, readingOf(flags)));
  const files = [
    ...paths,
    ...reading,
    ...(test ? ['--test', ...test] : []),
    ...(otherWriters ? ['--other-writers', ...otherWriters] : []),
  ];
  printComment(commandOf(['evaluate', ...files, ...evaluationArguments(evaluation.design)]), format);
}
