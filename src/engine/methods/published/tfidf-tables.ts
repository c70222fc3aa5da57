import type { Lexicon } from '../../text/lexicon.ts';
import { inverseFrequencies, termFrequency, type AuthorVectors } from './tfidf.ts';

export interface TfidfRow {
  /** Index into the training set's authors. */
  author: number;
  word: string;
  count: number;
  tf: number;
  idf: number;
  tfidf: number;
}

export interface TfidfTables {
  /** By author: the words with the highest TF-IDF, best first. */
  topWords: TfidfRow[][];
  /** A row for each word of each author, by author and then by falling TF-IDF. */
  rows: TfidfRow[];
}

/** The TF, IDF and TF-IDF tables of what `tfidf.train` gave. */
export function tfidfTables(vectors: AuthorVectors, lexicon: Lexicon, top = 20): TfidfTables {
  const { starts, columns, values } = vectors.counts;
  const words = lexicon.lowerCase.vocabulary.names();
  const byAuthor = vectors.topCounts.map((): TfidfRow[] => []);
  inverseFrequencies(vectors).forEach((idf, word) => {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      const [author, count] = [columns[entry], values[entry]];
      const tf = termFrequency(count, vectors.topCounts[author]);
      byAuthor[author].push({ author, word: words[word], count, tf, idf, tfidf: tf * idf });
    }
  });
  for (const rows of byAuthor)
    rows.sort((a, b) => b.tfidf - a.tfidf || b.count - a.count || (a.word < b.word ? -1 : 1));
  return {
    topWords: byAuthor.map((rows) => rows.slice(0, top).filter(({ tfidf }) => tfidf > 0)),
    rows: byAuthor.flat(),
  };
}
