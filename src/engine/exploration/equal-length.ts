import { concatenate, range } from '../numeric/arrays.ts';

/** A text shorter than this is too little for CNG, and must not drag the others down to its length. */
export const FEWEST_SYMBOLS = { characters: 2000, words: 350 };
const MOST_STRETCHES = 8;

/**
 * CNG distances follow length more than style when lengths differ much. This is the length to cut all texts
 * to, or null if the longest is at most twice the shortest.
 */
export function commonLength(lengths: readonly number[], fewest: number): number | null {
  const shortest = Math.min(...lengths.filter((length) => length >= fewest));
  return Math.max(...lengths) > 2 * shortest ? shortest : null;
}

/**
 * The middle of a text, clear of front and back matter. A text joined from several documents gives several
 * evenly spaced stretches, so that no one document stands for all.
 */
export function cutToLength(symbols: Int32Array, length: number | null, documents: number): Int32Array {
  if (length === null || symbols.length <= length) return symbols;
  const count = Math.min(documents, MOST_STRETCHES);
  const stretches = range(count).map((i) => {
    const [from, to] = [i, i + 1].map((edge) => Math.floor((edge * length) / count));
    const skipped = Math.floor(((i + 0.5) * (symbols.length - length)) / count);
    return symbols.subarray(from + skipped, to + skipped);
  });
  return concatenate(stretches);
}
