import type { TrainingSet } from '../corpus/training-set.ts';
import { countMatrix, poolRows, type CountMatrix, type Ngrams } from '../features/count-matrix.ts';
import type { Analyzer } from '../text/analyzers.ts';

/** A row for each author. No n-gram spans two texts. */
export function countByAuthor(set: TrainingSet, analyzer: Analyzer, ngrams?: Ngrams): CountMatrix {
  const groups = set.authors.map((): number[] => []);
  set.texts.forEach(({ author }, text) => groups[author].push(text));
  const texts = set.texts.map(({ tokens }) => tokens);
  return poolRows(countMatrix(texts, analyzer, ngrams), groups);
}
