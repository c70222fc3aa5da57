import type { Document } from '../corpus/document.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import { tfidfTables } from '../methods/published/tfidf-tables.ts';
import { tfidf } from '../methods/published/tfidf.ts';
import type { Run } from '../numeric/run.ts';
import type { Evaluation } from './evaluation.ts';

export type WordWeights = Pick<ReturnType<typeof tfidfTables>, 'rows'> & { authors: string[] };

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
export async function wordWeights(set: TrainingSet, run: Run): Promise<WordWeights> {
  const { rows } = tfidfTables(await tfidf.train(set, {}, run), set.lexicon);
  return { authors: set.authors, rows };
}
