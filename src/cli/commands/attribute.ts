import type { Command } from 'commander';
import {
  attributeEach,
  findMethod,
  inEnglish,
  type Document,
  type Model,
  type NamedAttribution,
  type Notice,
} from '../../index.ts';
import { MANY_TEXTS, labelsForPool } from '../../options/attribution.ts';
import { DEFAULT_SEED } from '../../options/common.ts';
import { labelColumns } from '../../report/label-columns.ts';
import { wordDoubt } from '../../report/reasons.ts';
import { labelled, type Column } from '../../report/table.ts';
import {
  SHARE_COLUMNS,
  sharesOf,
  answerColumns,
  nameVerdict,
  tellingSides,
  wordBalance,
  wordLeaders,
  wordRecord,
  wordOtherHands,
} from '../../report/verdict.ts';
import { readModel } from '../files/model-files.ts';
import { withCorpusOptions, type CorpusFlags } from '../flags/corpus.ts';
import { formatOption, type FormatFlags } from '../flags/format.ts';
import { readSettings, withSettings } from '../flags/settings.ts';
import { withRun } from '../run.ts';
import { printJsonList, printLine, printTable, warn, type Format } from '../terminal.ts';

type AttributeFlags = CorpusFlags & FormatFlags & { text?: string; json?: boolean };

const CLOSED_SET_HINT = 'If the author must be one of the candidates, add --closed-set.';

export default function register(program: Command): void {
  const command = program
    .command('attribute')
    .description('name the likeliest author of each text')
    .argument('<model>', 'a file from `lekhok train` or from the page')
    .argument('[file...]', 'files, folders, archives and tables of texts')
    .option('--text <text>', 'a text, in place of files');
  withSettings(command, MANY_TEXTS).addOption(formatOption()).option('--json', 'print one JSON value');
  withCorpusOptions(command).action(attribute);
}

async function attribute(modelPath: string, paths: string[], flags: AttributeFlags): Promise<void> {
  if ((flags.text === undefined) === (paths.length === 0)) throw new Error('Give either files or --text.');
  const options = readSettings(flags, MANY_TEXTS);
  const model = readModel(modelPath);
  const { documents, pool } =
    flags.text === undefined
      ? await readTexts(paths, flags, options.pool)
      : { documents: [{ name: 'text', author: null, work: 'text', text: flags.text }], pool: options.pool };
  const { format = 'text', json } = flags;
  const isInFull = !json && format === 'text' && documents.length === 1;
  const top = options.top ?? (json || isInFull ? 'all' : 2);
  const otherHands = options.otherHands || !json;
  if (!model.openSet?.known && !options.closedSet && !isInFull)
    warn(
      `${modelPath}: ${wordDoubt({ reasons: ['old-model'], remedy: 'retrain', register: null })} ${CLOSED_SET_HINT}`,
    );

  const answers: NamedAttribution[] = [];
  await withRun('Attributing', DEFAULT_SEED, async (run) => {
    const notify = (note: Notice): void => warn(inEnglish(note));
    const each = attributeEach(model, documents, { ...options, pool, top, otherHands }, { ...run, notify });
    if (json) return printJsonList(each, toJson);
    for await (const answer of each) answers.push(answer);
  });
  if (json) return;

  const hasEvidence = answers[0].explanation !== undefined;
  const places = top === 'all' ? Infinity : top;
  if (isInFull) printInFull(answers[0], model);
  // Another program reads one table.
  else if (format === 'text' || !hasEvidence)
    printAnswers(answers, [...answerColumns(model.authors.length, places), ...labelColumns(answers)], format);
  if (hasEvidence) printEvidence(answers, format);
}

async function readTexts(
  paths: string[],
  flags: AttributeFlags,
  pool?: string,
): Promise<{ documents: Document[]; pool?: string }> {
  const { fieldHeaded, readPaths, reportProblems } = await import('../files/load-corpus.ts');
  const labels = labelsForPool(pool) === 'none' ? 'none' : flags.labels;
  const corpus = reportProblems(await readPaths(paths, { ...flags, labels }), paths);
  return { documents: corpus.documents, pool: fieldHeaded(corpus, pool) };
}

function toJson({ explanation, ...answer }: NamedAttribution): object {
  if (!explanation?.evidence) return { ...answer, explanation };
  const { starts, ends, weights, ...rest } = explanation.evidence;
  const evidence = { ...rest, starts: [...starts], ends: [...ends], weights: [...weights] };
  return { ...answer, explanation: { ...explanation, evidence } };
}

/** Scripts match the terminal's table against the verdicts as `--json` writes them. */
function printAnswers(rows: NamedAttribution[], worded: Column<NamedAttribution>[], format: Format): void {
  const [name, words, verdict, ...others] = worded;
  const bare = { ...verdict, value: (answer: NamedAttribution) => answer.verdict };
  printTable({ columns: format === 'text' ? [name, words, bare, ...others] : worded, rows }, format);
}

function printInFull(answer: NamedAttribution, model: Model): void {
  const { authors, method } = model;
  const { ranking } = answer;
  if (ranking.length === 0) return printLine('The text has no words.');
  printLine(`${inEnglish(nameVerdict(answer, authors.length))}. ${sentences(wordLeaders(answer))}`);
  for (const sentence of wordOtherHands(answer.otherHands!)) printLine(inEnglish(sentence));
  const doubt = wordDoubt(answer);
  if (doubt) printLine(doubt);
  if (answer.remedy === 'other-writers') printLine('Train with --other-writers to add them.');
  if (answer.someoneElse === null || answer.reasons.includes('outsider-possible')) printLine(CLOSED_SET_HINT);
  if (answer.record) printLine(sentences(wordRecord(answer, inEnglish(findMethod(method).name))));
  printLine();
  printTable({ columns: SHARE_COLUMNS, rows: sharesOf(answer) });
}

function printEvidence(answers: NamedAttribution[], format: Format): void {
  const explained = answers.flatMap(({ name, explanation }) => (explanation ? { name, ...explanation } : []));
  if (explained.length === 0) return;
  if (!explained[0].evidence) return warn(sentences(wordBalance(explained[0])));
  const rows = explained.flatMap(({ name, first, second, evidence }) =>
    tellingSides(evidence!.tellingWords, first, second).flatMap(({ author, other, words }) =>
      words.map(({ word, weight, count }) => [name, word, author, other, Math.abs(weight), count]),
    ),
  );
  if (format === 'text') printLine();
  printTable(
    { columns: labelled('Name', 'Telling word', 'For', 'Against', 'Weight', 'Count'), rows },
    format,
  );
  if (format === 'text' && explained.length === 1) printLine(sentences(wordBalance(explained[0])));
}

function sentences(notices: Notice[]): string {
  return notices.map(inEnglish).join(' ');
}
