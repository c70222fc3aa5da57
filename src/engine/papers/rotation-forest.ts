import { notice } from '../../notice.ts';
import type { Settings } from '../../options/settings.ts';
import type { Preset } from '../evaluation/analysis.ts';
import type { MainResult } from '../evaluation/result.ts';
import {
  ACCURACY_COLUMNS,
  COLUMNS,
  accuracyCells,
  column,
  settingCell,
  type ResultTable,
} from '../evaluation/tables.ts';
import { findMethod } from '../methods/registry.ts';
import { resultOf, type ComparedResults } from './results.ts';

const METHOD = 'rotation-forest';
/** The paper has 679,343 words in about 6,000 passages. */
const PASSAGE = 113;
const RESEMBLANCE = { stopWords: 'auto', features: 'both', frequentWords: 0, passageWords: PASSAGE };
const BEST_FIRST = { learner: 'best-first', pruning: 'post' };
const BY_PRUNING = ['post', 'pre', 'none'].map((pruning) => ({ ...BEST_FIRST, pruning, projection: 'pca' }));
const BY_PROJECTION = ['pca', 'random', 'none'].map((projection) => ({
  learner: 'c4.5',
  pruning: 'post',
  projection,
}));
const OTHER_ENSEMBLES = {
  bagging: BEST_FIRST,
  // Weka's best-first tree takes no weights, so its AdaBoost resamples.
  adaboost: { ...BEST_FIRST, boosting: 'resampling' },
  'random-forest': {},
};

export const rotationForestPaper: Preset = {
  id: 'rotation-forest',
  name: notice('Content resemblance and rotation forest'),
  summary: notice(
    'Three projections, three prunings and four ensembles, on five random folds of passages: the paper’s Tables 1 to 3. It trains 45 ensembles, which takes minutes.',
  ),
  methods: [
    ...[...BY_PRUNING, ...BY_PROJECTION].map((settings) => [METHOD, settings] as const),
    ...Object.entries(OTHER_ENSEMBLES),
  ].map(([method, settings]) => ({ method, settings: { ...RESEMBLANCE, ...settings } })),
  defaults: { split: 'random', passage: PASSAGE },

  tables(evaluation: MainResult & ComparedResults) {
    if (!evaluation.compared) return [];
    const ensembles = [...Object.keys(OTHER_ENSEMBLES), METHOD].map((method) => resultOf(evaluation, method));
    return [
      {
        id: 'table-1',
        title: notice('Table 1. Accuracy with C4.5 (J48), by projection'),
        note: notice('The paper’s best was PCA, with 96.75% on its own passages.'),
        ...bySetting(evaluation, 'projection', BY_PROJECTION),
      },
      {
        id: 'table-2',
        title: notice('Table 2. Accuracy with best-first trees and PCA, by pruning'),
        note: notice('The paper’s best was post-pruning, with 98.75% on its own passages.'),
        ...bySetting(evaluation, 'pruning', BY_PRUNING),
      },
      {
        id: 'table-3',
        title: notice('Table 3. Comparison among ensemble learning models'),
        note: notice('The paper found rotation forest best. Precision, recall and F1 are macro averages.'),
        columns: [
          COLUMNS.method,
          COLUMNS.accuracy,
          COLUMNS.precision,
          COLUMNS.recall,
          COLUMNS.f1,
          COLUMNS.kappa,
        ],
        rows: ensembles.map(({ method, accuracy, macroPrecision, macroRecall, macroF1, kappa }) => [
          findMethod(method).name,
          100 * accuracy,
          macroPrecision,
          macroRecall,
          macroF1,
          kappa,
        ]),
      },
      {
        id: 'recall',
        title: notice('Figure 2. Texts rightly identified, by author'),
        columns: [COLUMNS.author, COLUMNS.accuracy],
        rows: evaluation.perAuthor.map(({ recall }, i) => [evaluation.authors[i], 100 * recall]),
      },
    ];
  },
};

function bySetting(
  evaluation: ComparedResults,
  name: string,
  variants: Settings[],
): Pick<ResultTable, 'columns' | 'rows'> {
  const results = variants.map((settings) => resultOf(evaluation, METHOD, settings));
  return {
    columns: [column(findMethod(METHOD).settings[name].label), ...ACCURACY_COLUMNS],
    rows: results.map((result) => [settingCell(result, name), ...accuracyCells(result)]),
  };
}
