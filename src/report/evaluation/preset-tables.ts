import { findMethod } from '../../engine/methods/registry.ts';
import { writeNumber } from '../numbers.ts';
import type { WordWeights } from '../../engine/evaluation/author-vectors.ts';
import { notice, type Notice } from '../../notice.ts';
import type { Cell } from '../table.ts';
import type { Evaluation, Outcome } from '../../engine/evaluation/evaluation.ts';
import { COLUMNS, accuracyCells, confusionTable, table, type ResultTable } from './columns.ts';

/** A publication's own tables, filled in from an evaluation that ran its preset. Each comes once its figures have. */
export function presetTables(evaluation: Evaluation): ResultTable[] {
  if (evaluation.design.preset === 'fusion') return fusionTables(evaluation);
  if (evaluation.design.preset === 'tfidf') return authorVectorTables(evaluation);
  if (evaluation.design.preset === 'rotation-forest') return rotationForestTables(evaluation);
  return [];
}

export function weightsTable({ authors, rows }: WordWeights): ResultTable {
  return table(
    'weights',
    notice('TF, IDF and TF-IDF of every word'),
    [
      COLUMNS.author,
      { label: notice('Word') },
      { label: notice('Count'), digits: 0 },
      ...['TF', 'IDF', 'TF-IDF'].map((label) => ({ label, digits: 5 })),
    ],
    rows.map(({ author, word, count, tf, idf, tfidf }) => [authors[author], word, count, tf, idf, tfidf]),
  );
}

function fusionTables(evaluation: Evaluation): ResultTable[] {
  const { authors, dataset, compared, perAuthor, texts } = evaluation;
  if (!dataset || !compared) return [];
  const summary = table(
    'table-4',
    notice('Table 4. Dataset summary'),
    [
      COLUMNS.author,
      { label: notice('Words'), digits: 0 },
      { label: notice('Vocabulary'), digits: 0 },
      { label: notice('Test texts'), digits: 0 },
    ],
    dataset.map(({ words, vocabulary }, i) =>
      i < dataset.length - 1
        ? [authors[i], words, vocabulary, perAuthor[i].texts]
        : [notice('All'), words, vocabulary, texts],
    ),
  );
  return [
    {
      ...summary,
      note: notice('The paper had 107,380 words by three authors, with a vocabulary of 21,198.'),
    },
    {
      ...resultAndEvaluation(
        'table-12',
        notice('Table 12. Result and evaluation for naive Bayes'),
        authors,
        compared[0],
      ),
      note: notice('The paper reports an accuracy of 0.86 on its own sentences.'),
    },
    {
      ...resultAndEvaluation(
        'table-13',
        notice('Table 13. Result and evaluation for fusion'),
        authors,
        evaluation,
      ),
      note: notice('The paper reports an accuracy of 0.95 on its own sentences.'),
    },
  ];
}

/** The confusion matrix, with recall at its side and precision below. */
function resultAndEvaluation(id: string, title: Notice, authors: string[], outcome: Outcome): ResultTable {
  const { columns, rows } = confusionTable(id, title, authors, outcome);
  const overall = (label: Notice, value: number): Cell[] => [label, ...authors.map(() => ''), value];
  return table(
    id,
    title,
    [...columns, COLUMNS.recall],
    [
      ...rows.map((row, author) => [...row, outcome.perAuthor[author].recall]),
      [
        COLUMNS.precision.label,
        ...outcome.perAuthor.map(({ precision }) => writeNumber(precision, { digits: 3 })),
        '',
      ],
      overall(notice('Accuracy'), outcome.accuracy),
      overall(notice('Macro precision'), outcome.macroPrecision),
      overall(notice('Macro recall'), outcome.macroRecall),
    ],
  );
}

function authorVectorTables({ authors, topWords, rankings }: Evaluation): ResultTable[] {
  if (!topWords || !rankings) return [];
  const words = table(
    'top-words',
    notice('Each author’s top words by TF-IDF'),
    [COLUMNS.author, { label: notice('Top words') }],
    topWords.map((own, author) => [authors[author], own.map(({ word }) => word).join(', ')]),
  );
  const ranked = table(
    'ranking',
    notice('Authors ranked for each text of unknown authorship'),
    [
      { label: notice('Document') },
      { label: notice('Rank'), digits: 0 },
      COLUMNS.author,
      { label: notice('Cosine'), digits: 4 },
    ],
    rankings.flatMap(({ name, ranking }) =>
      ranking.map(({ author, score }, i) => [name, i + 1, author, score]),
    ),
  );
  return rankings.length > 0 ? [words, ranked] : [words];
}

function rotationForestTables(evaluation: Evaluation): ResultTable[] {
  if (!evaluation.compared) return [];
  // In the order of the preset's contenders.
  const outcomes: Outcome[] = [evaluation, ...evaluation.compared];
  const bySetting = (id: string, title: Notice, name: string, variants: Outcome[]): ResultTable => {
    const setting = findMethod(evaluation.method).settings[name];
    const choices = setting.kind === 'choice' ? setting.choices : [];
    const labelOf = ({ settings }: Outcome): Notice =>
      choices.find(({ value }) => value === settings[name])!.label;
    return table(
      id,
      title,
      [{ label: setting.label }, ...COLUMNS.accuracy],
      variants.map((variant) => [labelOf(variant), ...accuracyCells(variant)]),
    );
  };
  const ensembles = table(
    'table-3',
    notice('Table 3. Comparison among ensemble learning models'),
    [COLUMNS.method, COLUMNS.accuracy[0], COLUMNS.precision, COLUMNS.recall, COLUMNS.f1, COLUMNS.kappa],
    [...outcomes.slice(6), evaluation].map(
      ({ method, accuracy, macroPrecision, macroRecall, macroF1, kappa }) => [
        findMethod(method).name,
        100 * accuracy,
        macroPrecision,
        macroRecall,
        macroF1,
        kappa,
      ],
    ),
  );
  return [
    {
      ...bySetting(
        'table-1',
        notice('Table 1. Accuracy with C4.5 (J48), by projection'),
        'projection',
        outcomes.slice(3, 6),
      ),
      note: notice('The paper’s best was PCA, with 96.75% on its own passages.'),
    },
    {
      ...bySetting(
        'table-2',
        notice('Table 2. Accuracy with best-first trees and PCA, by pruning'),
        'pruning',
        outcomes.slice(0, 3),
      ),
      note: notice('The paper’s best was post-pruning, with 98.75% on its own passages.'),
    },
    {
      ...ensembles,
      note: notice('The paper found rotation forest best. Precision, recall and F1 are macro averages.'),
    },
    table(
      'recall',
      notice('Figure 2. Texts rightly identified, by author'),
      [COLUMNS.author, COLUMNS.accuracy[0]],
      evaluation.perAuthor.map(({ recall }, i) => [evaluation.authors[i], 100 * recall]),
    ),
  ];
}
