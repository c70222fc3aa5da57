import { textsByAuthor, type TrainingSet } from '../corpus/training-set.ts';
import { countGroups, type CountMatrix, type Ngrams } from '../features/count-matrix.ts';
import type { Analyzer } from '../text/analyzers.ts';

/** A row for each author. No n-gram spans two texts. */
export function countByAuthor(set: TrainingSet, analyzer: Analyzer, ngrams?: Ngrams): CountMatrix {
  const groups = textsByAuthor(set).map((texts) => texts.map(({ tokens }) => tokens));
  return countGroups(groups, analyzer, ngrams);
}
