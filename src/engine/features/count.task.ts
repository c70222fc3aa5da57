import { totalLength } from '../numeric/arrays.ts';
import type { Task } from '../numeric/run.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import { RowCounter, type SparseRows } from '../numeric/sparse-rows.ts';

/** Counts of words and of adjacent pairs, with a row for each group of texts. */
export interface GroupCounts {
  words: SparseRows;
  pairs: SparseRows;
  /** The stored PairIndex that numbers the columns of `pairs`. */
  pairKeys: Int32Array;
}

export const countTask: Task<{ groups: Int32Array[][]; withPairs: boolean }, GroupCounts> = {
  name: 'count',
  run({ groups, withPairs }) {
    const index = new PairIndex();
    // Over half the pairs of a corpus are usually distinct.
    if (withPairs) index.reserve(totalLength(groups.flat()) / 2 + 1);
    const words = new RowCounter();
    const pairs = new RowCounter();
    for (const texts of groups) {
      for (const text of texts) {
        words.addAll(text);
        if (withPairs) pairs.addAll(numberPairs(text, index));
      }
      words.endRow();
      pairs.endRow();
    }
    return { words: words.finish(), pairs: pairs.finish(), pairKeys: index.toStored() };
  },
};

function numberPairs(text: Int32Array, index: PairIndex): Int32Array {
  const pairs = new Int32Array(Math.max(0, text.length - 1));
  for (let i = 0; i < pairs.length; i++) pairs[i] = index.add(text[i], text[i + 1]);
  return pairs;
}
