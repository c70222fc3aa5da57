import { EMPTY_GRAM, type NgramIndex } from '../../features/ngram-index.ts';

/** Adds some of one index's n-grams to another, so that a model keeps only those that it uses. Gives their new ids. */
export function copyGrams(grams: Int32Array, from: NgramIndex, to: NgramIndex): Int32Array {
  const copy = (gram: number): number =>
    gram === EMPTY_GRAM ? gram : to.add(copy(from.first(gram)), from.second(gram));
  return grams.map(copy);
}
