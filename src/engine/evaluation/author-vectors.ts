import type { Document } from '../corpus/document.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import { tfidfTables } from '../methods/published/tfidf-tables.ts';
import { tfidf } from '../methods/published/tfidf.ts';
import { notice } from '../../notice.ts';
import type { Run } from '../numeric/run.ts';
import type { Evaluation } from './evaluation.ts';
import { COLUMNS, table, type ResultTable } from './result-table.ts';

/** What the TF-IDF publication lists, from vectors of the whole corpus. */
export async function describeAuthorVectors(
  set: TrainingSet,
  unknown: Document[],
  run: Run,
): Promise<Pick<Evaluation, 'topWords' | 'rankings'>> {
  const vectors = await tfidf.train(set, {}, run);
  const { topWords } = tfidfTables(vectors, set.lexicon);
  const scorer = tfidf.scorer(vectors, set.lexicon);
  return {
    topWords: topWords.map((rows) => rows.map(({ word, tfidf: weight }) => ({ word, weight }))),
    rankings: unknown.map(({ name, text }) => {
      const ranking = Array.from(scorer.score(set.lexicon.tokenise(text)), (score, i) => ({
        author: set.authors[i],
        score,
      }));
      return { name, ranking: ranking.sort((a, b) => b.score - a.score) };
    }),
  };
}

/** A row for every word of every author: too long to keep with a result, so it is made on demand. */
export async function weightsTable(set: TrainingSet, run: Run): Promise<ResultTable> {
  const { rows } = tfidfTables(await tfidf.train(set, {}, run), set.lexicon);
  return table(
    'weights',
    notice('TF, IDF and TF-IDF of every word'),
    [COLUMNS.author, [notice('Word')], [notice('Count'), 0], ['TF', 5], ['IDF', 5], ['TF-IDF', 5]],
    rows.map(({ author, word, count, tf, idf, tfidf: weight }) => [
      set.authors[author],
      word,
      count,
      tf,
      idf,
      weight,
    ]),
  );
}
