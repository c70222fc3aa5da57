import type { Task } from '../parallel/run.ts';
import { PairIndex } from './pair-index.ts';
import { RowCounter, type SparseRows } from './sparse-rows.ts';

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
    const words = new RowCounter();
    const pairs = new RowCounter();
    for (const texts of groups) {
      for (const text of texts) {
        words.addAll(text);
        if (withPairs) for (let i = 1; i < text.length; i++) pairs.add(index.add(text[i - 1], text[i]));
      }
      words.endRow();
      pairs.endRow();
    }
    return { words: words.finish(), pairs: pairs.finish(), pairKeys: index.toStored() };
  },
};
