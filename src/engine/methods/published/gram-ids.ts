import { EMPTY_GRAM, type NgramIndex } from '../../features/ngram-index.ts';

/** Adds some of one index's n-grams to another, so that a model keeps only those that it uses. Gives their new ids. */
export function copyGrams(grams: Int32Array, from: NgramIndex, to: NgramIndex): Int32Array {
  const copy = (gram: number): number =>
    gram === EMPTY_GRAM ? gram : to.add(copy(from.first(gram)), from.second(gram));
  return grams.map(copy);
}

/** For each id in one index, the id of the same n-gram in another, or `to.size` if it has none. */
export function matchGrams(from: NgramIndex, to: NgramIndex): Int32Array {
  const ids = new Int32Array(from.size);
  for (let gram = 0; gram < from.size; gram++) {
    const prefix = from.first(gram);
    const id = to.find(prefix === EMPTY_GRAM ? prefix : ids[prefix], from.second(gram));
    ids[gram] = id < 0 ? to.size : id;
  }
  return ids;
}
