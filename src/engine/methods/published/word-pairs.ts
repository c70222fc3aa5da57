import type { PairIndex } from '../../numeric/pair-index.ts';

/** A longer text goes to the kernels in pieces. */
export const WORDS_AT_ONCE = 4096;

/** Each piece begins with the last `overlap` words of the one before, so that no pair is lost between them. */
export function forEachPiece(words: Int32Array, visit: (piece: Int32Array) => void, overlap = 1): void {
  for (let start = 0; start + overlap < words.length; start += WORDS_AT_ONCE - overlap)
    visit(words.subarray(start, start + WORDS_AT_ONCE));
}

/** The ids in a batched index of each word's pair with the next. Good until its next use. */
export function numberPairs(words: Int32Array, index: PairIndex, isAdding: boolean): Int32Array {
  return index.numberAll(words.length - 1, (pairs) => writePairs(words, pairs), isAdding);
}

function writePairs(words: Int32Array, pairs: Int32Array): void {
  for (let i = 0; i + 1 < words.length; i++) {
    pairs[2 * i] = words[i];
    pairs[2 * i + 1] = words[i + 1];
  }
}
