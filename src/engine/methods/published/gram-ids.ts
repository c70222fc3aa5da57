import type { NgramIndex } from '../../features/ngram-index.ts';

/** Adds some of one index's n-grams to another, so that a model keeps only those that it uses. Gives their new ids. */
export function copyGrams(grams: Int32Array, from: NgramIndex, to: NgramIndex): Int32Array {
  return grams.map((gram) => to.add(from.symbols(gram)));
}
