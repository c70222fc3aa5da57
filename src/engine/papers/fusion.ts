import { notice, type Notice } from '../../notice.ts';
import { textsByAuthor } from '../corpus/training-set.ts';
import type { Analysis, Preset } from '../evaluation/analysis.ts';
import type { MainResult, MethodResult } from '../evaluation/result.ts';
import { COLUMNS, column, confusionGrid, type ResultTable } from '../evaluation/tables.ts';
import { paperAnalyzer, readingOf, type PaperReading } from '../methods/published/paper-analyzer.ts';
import { concatenate } from '../numeric/arrays.ts';
import { resultOf, type ComparedResults } from './results.ts';

const TABLE_4 = notice('Table 4. Dataset summary');

/** Words and vocabulary as the paper counts them, for each author and then for all. */
const dataset: Analysis<{ words: number; vocabulary: number }[]> = {
  name: TABLE_4,
  cost: () => 0,

  run({ dataset: { set }, design }) {
    const analyzer = paperAnalyzer(
      set.lexicon,
      readingOf(set, design.estimators[0].settings as PaperReading),
    );
    const byAuthor = textsByAuthor(set).map((texts) =>
      concatenate(texts.map(({ tokens }) => analyzer.symbols(tokens))),
    );
    return [...byAuthor, concatenate(byAuthor)].map((words) => ({
      words: words.length,
      vocabulary: new Set(words).size,
    }));
  },

  tables: (counts, { authors, perAuthor, texts }) => [
    {
      id: 'table-4',
      title: TABLE_4,
      note: notice('The paper had 107,380 words by three authors, with a vocabulary of 21,198.'),
      columns: [
        COLUMNS.author,
        column(notice('Words'), 0),
        column(notice('Vocabulary'), 0),
        column(notice('Test texts'), 0),
      ],
      rows: counts.map(({ words, vocabulary }, i) =>
        i < counts.length - 1
          ? [authors[i], words, vocabulary, perAuthor[i].texts]
          : [notice('All'), words, vocabulary, texts],
      ),
    },
  ],
};

export const fusionPaper = {
  id: 'fusion',
  name: notice('Fusion of n-grams and naive Bayes'),
  summary: notice(
    'Anisuzzaman and Salam (2018). Both methods on 100 held-out sentences by each author, with the paper’s Tables 4, 12 and 13.',
  ),
  methods: ['fusion', 'naive-bayes'].map((method) => ({ method, settings: { joinHyphens: true } })),
  defaults: { passage: 'sentence', sample: 100 },
  offers: ['romanised'],
  analyses: { dataset },

  tables(evaluation: MainResult & ComparedResults): ResultTable[] {
    if (!evaluation.compared) return [];
    return [
      {
        id: 'table-12',
        title: notice('Table 12. Result and evaluation for naive Bayes'),
        note: notice('The paper reports an accuracy of 0.86 on its own sentences.'),
        ...resultAndEvaluation(evaluation.authors, resultOf(evaluation, 'naive-bayes')),
      },
      {
        id: 'table-13',
        title: notice('Table 13. Result and evaluation for fusion'),
        note: notice('The paper reports an accuracy of 0.95 on its own sentences.'),
        ...resultAndEvaluation(evaluation.authors, resultOf(evaluation, 'fusion')),
      },
    ];
  },
} satisfies Preset;

/** The confusion matrix, with recall at its side and precision below. */
function resultAndEvaluation(authors: string[], result: MethodResult): Pick<ResultTable, 'columns' | 'rows'> {
  const { columns, rows } = confusionGrid(authors, result);
  const overall = (label: Notice, value: number): (Notice | string | number)[] => [
    label,
    ...authors.map(() => ''),
    value,
  ];
  // Precision stands in columns of counts, so it is rounded here.
  const precisions = result.perAuthor.map(({ precision }) =>
    (Math.round(1000 * precision) / 1000).toFixed(3),
  );
  return {
    columns: [...columns, COLUMNS.recall],
    rows: [
      ...rows.map((row, author) => [...row, result.perAuthor[author].recall]),
      [COLUMNS.precision.label, ...precisions, ''],
      overall(notice('Accuracy'), result.accuracy),
      overall(notice('Macro precision'), result.macroPrecision),
      overall(notice('Macro recall'), result.macroRecall),
    ],
  };
}
