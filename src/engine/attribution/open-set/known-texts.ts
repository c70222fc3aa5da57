import { textsByAuthor, worksOf, type TrainingSet } from '../../corpus/training-set.ts';
import { sum } from '../../numeric/arrays.ts';

/** How much a model has read of each writer. */
export interface KnownTexts {
  words: number[];
  works: number[];
}

export function measureKnownTexts(set: TrainingSet): KnownTexts {
  const byAuthor = textsByAuthor(set);
  return {
    words: byAuthor.map((texts) => sum(texts.map(({ tokens }) => set.lexicon.countWords(tokens)))),
    works: byAuthor.map((texts) => worksOf(texts).length),
  };
}
