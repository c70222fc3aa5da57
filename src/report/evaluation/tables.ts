import { findMethod } from '../../engine/methods/registry.ts';
import { notice, type Notice } from '../../notice.ts';
import type { Column } from '../table.ts';
import { changedSettings } from '../../engine/evaluation/command.ts';
import type { CurvePoint, Evaluation, Outcome } from '../../engine/evaluation/evaluation.ts';
import { presetTables } from './preset-tables.ts';
import { COLUMNS, accuracyCells, confusionTable, table, type ResultTable } from './columns.ts';

const VERDICTS = {
  author: notice('Author named'),
  unsure: notice('Unsure'),
  none: notice('None of them'),
  'too-short': notice('Too short'),
};

/** Every table of an evaluation but the long list of its texts, as the page shows and the CLI prints them. */
export function tablesOf(evaluation: Evaluation): ResultTable[] {
  const { byLength, learningCurve } = evaluation;
  return [
    ...presetTables(evaluation),
    scoresTable(evaluation),
    splitsTable(evaluation),
    confusionTable('confusion', notice('Confusion matrix'), evaluation.authors, evaluation),
    authorsTable(evaluation),
    methodsTable(evaluation),
    sweepTable(evaluation),
    byLength && curveTable('lengths', notice('Accuracy by text length'), notice('Words in a text'), byLength),
    learningCurve &&
      curveTable(
        'learning',
        notice('Learning curve'),
        notice('Training words for each author'),
        learningCurve,
      ),
    ...reliabilityTables(evaluation),
  ].filter((made) => made !== undefined);
}

export function textsTable({ trials, names, authors }: Evaluation): ResultTable {
  return table(
    'texts',
    notice('Scored texts'),
    [
      { label: notice('Document') },
      { label: notice('First token'), digits: 0 },
      { label: notice('Tokens'), digits: 0 },
      { label: notice('Fold'), digits: 0 },
      COLUMNS.author,
      { label: notice('Predicted') },
    ],
    trials.map(({ document, start, length, fold, author, predicted }) => [
      names[document],
      start + 1,
      length,
      fold + 1,
      authors[author],
      authors[predicted],
    ]),
  );
}

function scoresTable(evaluation: Evaluation): ResultTable {
  const { accuracy, macroF1, kappa, macroPrecision, macroRecall, chance, majority, intervals } = evaluation;
  const none = [null, null];
  return table(
    'scores',
    notice('Scores'),
    [
      { label: notice('Measure') },
      { label: notice('Value'), digits: 3 },
      { label: notice('95% from'), digits: 3 },
      { label: notice('95% to'), digits: 3 },
    ],
    [
      [notice('Accuracy'), accuracy, ...(intervals?.accuracy ?? none)],
      [notice('Macro-F1'), macroF1, ...(intervals?.macroF1 ?? none)],
      [notice('Kappa'), kappa, ...(intervals?.kappa ?? none)],
      [notice('Macro precision'), macroPrecision, ...none],
      [notice('Macro recall'), macroRecall, ...none],
      [notice('Chance: a blind guess'), chance, ...none],
      [notice('Chance: always the commonest author'), majority, ...none],
    ],
  );
}

function splitsTable(evaluation: Evaluation): ResultTable | undefined {
  const { randomSplit, design } = evaluation;
  if (!randomSplit) return undefined;
  const own = design.split === 'test' ? notice('Test corpus') : notice('Whole works held out');
  return table(
    'splits',
    notice('Beside the papers’ random split'),
    [{ label: notice('Split') }, COLUMNS.texts, ...COLUMNS.accuracy, COLUMNS.macroF1, COLUMNS.kappa],
    [
      [own, evaluation.texts, ...scoreCells(evaluation)],
      [notice('Random split of passages'), randomSplit.texts, ...scoreCells(randomSplit)],
    ],
  );
}

function authorsTable({ authors, perAuthor }: Evaluation): ResultTable {
  return table(
    'authors',
    notice('Scores by author'),
    [COLUMNS.author, COLUMNS.texts, COLUMNS.precision, COLUMNS.recall, COLUMNS.f1],
    perAuthor.map(({ texts, precision, recall, f1 }, i) => [
      authors[i],
      texts,
      precision,
      texts > 0 ? recall : null,
      f1,
    ]),
  );
}

function methodsTable(evaluation: Evaluation): ResultTable | undefined {
  const { compared } = evaluation;
  if (!compared) return undefined;
  const outcomes = [{ ...evaluation, difference: null }, ...compared];
  const changes = outcomes.map((outcome) => changedSettings(outcome).join(' '));
  const ifChanged = <T>(item: T): T[] => (changes.some(Boolean) ? [item] : []);
  const made = table(
    'methods',
    notice('Methods on the same folds'),
    [
      COLUMNS.method,
      ...ifChanged<Column>({ label: notice('Changed settings') }),
      ...COLUMNS.accuracy,
      COLUMNS.macroF1,
      COLUMNS.kappa,
      { label: notice('Training (s)'), digits: 2 },
      { label: notice('Scoring (s)'), digits: 2 },
      { label: notice('Points against the first'), digits: 1 },
      { label: notice('p'), digits: 4 },
    ],
    outcomes.map(({ difference, ...outcome }, i) => [
      findMethod(outcome.method).name,
      ...ifChanged(changes[i]),
      ...scoreCells(outcome),
      outcome.trainingSeconds,
      outcome.scoringSeconds,
      difference && 100 * difference.accuracy,
      difference && difference.p,
    ]),
  );
  const note = notice(
    'A p under 0.05 says that the difference is unlikely to be luck (paired test over works, Holm-adjusted).',
  );
  return { ...made, note };
}

function sweepTable({ sweep, design, method }: Evaluation): ResultTable | undefined {
  if (!sweep) return undefined;
  const setting = findMethod(method).settings[design.sweep!.setting];
  return table(
    'sweep',
    notice('Sweep over one setting'),
    [{ label: setting.label }, ...COLUMNS.accuracy, COLUMNS.macroF1, COLUMNS.kappa],
    sweep.map((point) => [
      (setting.kind === 'choice' && setting.choices.find(({ value }) => value === point.value)?.label) ||
        String(point.value),
      ...scoreCells(point),
    ]),
  );
}

function curveTable(id: string, title: Notice, axis: Notice, points: CurvePoint[]): ResultTable {
  return table(
    id,
    title,
    [{ label: axis, digits: 0 }, COLUMNS.texts, ...COLUMNS.accuracy, COLUMNS.macroF1],
    points.map((point) => [point.words, point.texts, ...accuracyCells(point), point.macroF1]),
  );
}

function reliabilityTables({ reliability }: Evaluation): ResultTable[] {
  if (!reliability) return [];
  const right: Column = { label: notice('Right (%)'), digits: 1 };
  return [
    table(
      'reliability',
      notice('Reliability (calibration error {{error}})', {
        error: Number(reliability.calibrationError.toFixed(3)),
      }),
      [
        { label: notice('Probability from (%)'), digits: 0 },
        { label: notice('Probability to (%)'), digits: 0 },
        COLUMNS.texts,
        { label: notice('Mean probability (%)'), digits: 1 },
        right,
      ],
      reliability.bins.map((bin) => [
        100 * bin.from,
        100 * bin.to,
        bin.texts,
        100 * bin.probability,
        100 * bin.accuracy,
      ]),
    ),
    table(
      'verdicts',
      notice('Verdicts'),
      [{ label: notice('Verdict') }, COLUMNS.texts, right],
      reliability.verdicts.map(({ verdict, texts, right }) => [
        VERDICTS[verdict],
        texts,
        texts > 0 ? (100 * right) / texts : null,
      ]),
    ),
  ];
}

function scoreCells(outcome: Outcome): (number | null)[] {
  return [...accuracyCells(outcome), outcome.macroF1, outcome.kappa];
}
