import { ANALYSES } from '../../engine/evaluation/analyses/index.ts';
import type { Analyses } from '../../engine/evaluation/analysis.ts';
import { COLUMNS, column, confusionGrid, type ResultTable } from '../../engine/evaluation/tables.ts';
import { findPreset, type Evaluation } from '../../engine/papers/presets.ts';
import { notice } from '../../notice.ts';

/** Every table of an evaluation but the long list of its texts. A publication's own come first. */
export function evaluationTables(evaluation: Evaluation): ResultTable[] {
  const preset = findPreset(evaluation.design.preset);
  const tablesOf = (analyses: Analyses = {}): ResultTable[] =>
    Object.entries(analyses).flatMap(([key, analysis]) => {
      const result = evaluation[key as keyof Evaluation];
      return result ? analysis.tables(result, evaluation) : [];
    });
  return [
    ...tablesOf(preset?.analyses),
    ...(preset?.tables?.(evaluation) ?? []),
    scoresTable(evaluation),
    { id: 'confusion', title: notice('Confusion matrix'), ...confusionGrid(evaluation.authors, evaluation) },
    authorsTable(evaluation),
    ...tablesOf(ANALYSES),
  ];
}

export function predictionsTable({ predictions, names, authors }: Evaluation): ResultTable {
  return {
    id: 'texts',
    title: notice('Scored texts'),
    columns: [
      column(notice('Document')),
      column(notice('First token'), 0),
      column(notice('Tokens'), 0),
      column(notice('Fold'), 0),
      COLUMNS.author,
      column(notice('Predicted')),
    ],
    rows: predictions.map(({ document, start, length, fold, author, predicted }) => [
      names[document],
      start + 1,
      length,
      fold + 1,
      authors[author],
      authors[predicted],
    ]),
  };
}

function scoresTable(evaluation: Evaluation): ResultTable {
  const { accuracy, macroF1, kappa, macroPrecision, macroRecall, chance, majority, intervals } = evaluation;
  const none = [null, null];
  return {
    id: 'scores',
    title: notice('Scores'),
    columns: [
      column(notice('Measure')),
      ...[notice('Value'), notice('95% from'), notice('95% to')].map((label) => column(label, 3)),
    ],
    rows: [
      [notice('Accuracy'), accuracy, ...(intervals?.accuracy ?? none)],
      [notice('Macro-F1'), macroF1, ...(intervals?.macroF1 ?? none)],
      [notice('Kappa'), kappa, ...(intervals?.kappa ?? none)],
      [notice('Macro precision'), macroPrecision, ...none],
      [notice('Macro recall'), macroRecall, ...none],
      [notice('Chance: a blind guess'), chance, ...none],
      [notice('Chance: always the commonest author'), majority, ...none],
    ],
  };
}

function authorsTable({ authors, perAuthor, design }: Evaluation): ResultTable {
  const field = design.target;
  return {
    id: 'authors',
    title: field ? notice('Scores by “{{field}}”', { field }) : notice('Scores by author'),
    columns: [
      field ? column(field) : COLUMNS.author,
      COLUMNS.texts,
      COLUMNS.precision,
      COLUMNS.recall,
      COLUMNS.f1,
    ],
    rows: perAuthor.map(({ texts, precision, recall, f1 }, i) => [
      authors[i],
      texts,
      precision,
      texts > 0 ? recall : null,
      f1,
    ]),
  };
}
