import { notice } from '../../notice.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import type { Analysis, Preset } from '../evaluation/analysis.ts';
import { COLUMNS, column, type ResultTable } from '../evaluation/tables.ts';
import { tfidfTables } from '../methods/published/tfidf-tables.ts';
import { tfidf } from '../methods/published/tfidf.ts';
import { createRun } from '../numeric/run.ts';

const TOP_WORDS = notice('Each author’s top words by TF-IDF');
const RANKING = notice('Authors ranked for each text of unknown authorship');

const topWords: Analysis<{ word: string; weight: number }[][]> = {
  name: TOP_WORDS,
  cost: () => 0.2,

  async run({ dataset: { set } }, _, run) {
    const tables = tfidfTables(await tfidf.train(set, {}, run), set.lexicon);
    return tables.topWords.map((rows) => rows.map(({ word, tfidf: weight }) => ({ word, weight })));
  },

  tables: (byAuthor, { authors }) => [
    {
      id: 'top-words',
      title: TOP_WORDS,
      columns: [COLUMNS.author, column(notice('Top words'))],
      rows: byAuthor.map((own, author) => [authors[author], own.map(({ word }) => word).join(', ')]),
    },
  ],
};

const rankings: Analysis<{ name: string; ranking: { author: string; score: number }[] }[]> = {
  name: RANKING,
  cost: () => 0.1,

  async run({ dataset: { set, unlabelled } }, _, run) {
    if (unlabelled.length === 0) return [];
    const scorer = tfidf.scorer(await tfidf.train(set, {}, run), set.lexicon);
    return unlabelled.map(({ name, text }) => {
      const scores = scorer.score(set.lexicon.tokenise(text));
      const ranking = set.authors.map((author, i) => ({ author, score: scores[i] }));
      return { name, ranking: ranking.sort((a, b) => b.score - a.score) };
    });
  },

  tables(texts) {
    const columns = [
      column(notice('Document')),
      column(notice('Rank'), 0),
      COLUMNS.author,
      column(notice('Cosine'), 4),
    ];
    const rows = texts.flatMap(({ name, ranking }) =>
      ranking.map(({ author, score }, i) => [name, i + 1, author, score]),
    );
    return rows.length > 0 ? [{ id: 'ranking', title: RANKING, columns, rows }] : [];
  },
};

export const tfidfPaper = {
  id: 'tfidf',
  name: notice('TF-IDF author vectors'),
  summary: notice(
    'Each author’s top words, the TF, IDF and TF-IDF of every word, and the authors ranked by cosine for each text of unknown authorship.',
  ),
  methods: [{ method: 'tfidf', settings: {} }],
  analyses: { topWords, rankings },
} satisfies Preset;

/** A row for every word of every author: too long to keep with a result, so it is made on demand. */
export async function weightsTable(set: TrainingSet): Promise<ResultTable> {
  const { rows } = tfidfTables(await tfidf.train(set, {}, createRun()), set.lexicon);
  return {
    id: 'weights',
    title: notice('TF, IDF and TF-IDF of every word'),
    columns: [
      COLUMNS.author,
      column(notice('Word')),
      column(notice('Count'), 0),
      ...['TF', 'IDF', 'TF-IDF'].map((label) => column(label, 5)),
    ],
    rows: rows.map((row) => [set.authors[row.author], row.word, row.count, row.tf, row.idf, row.tfidf]),
  };
}
