// Sums packed rows by block and by author. See usage.ts.

import { Items } from '../numeric/items.as';
import { COUNT_BITS } from '../numeric/packed-row';
import { cellAt, recordAt } from './use.as';

// The lists grow without a branch, which could not be predicted.

/** Adds a passage to the open block, whose features are listed up to `end`. Gives the new end. */
export function addPassage(row: Items<i32>, length: i32, uses: usize, inBlock: Items<i32>, end: i32): i32 {
  for (let i = 0; i < length; i++) {
    const feature = row[i] >>> COUNT_BITS;
    const use = recordAt(uses, feature);
    inBlock[end] = feature;
    end += i32(use.inBlock++ === 0);
  }
  return end;
}

/** Adds the block to the open author, whose cells end at `end`. `inverseShare` is the author's passages over the block's. */
export function closeBlock(
  inBlock: Items<i32>,
  length: i32,
  inverseShare: f32,
  uses: usize,
  cells: usize,
  end: i32,
): i32 {
  for (let i = 0; i < length; i++) {
    const use = recordAt(uses, inBlock[i]);
    const count = use.inBlock;
    cellAt(cells, end).feature = inBlock[i];
    end += i32(use.inAuthor === 0);
    use.inBlock = 0;
    use.inAuthor += count;
    use.squares += <f32>count * <f32>count * inverseShare;
  }
  return end;
}

/** Gives the author's cells their counts, and returns the sum of those. */
export function closeAuthor(cells: usize, from: i32, to: i32, uses: usize, freedom: f32): i32 {
  let total = 0;
  for (let i = from; i < to; i++) {
    const cell = cellAt(cells, i);
    const use = recordAt(uses, cell.feature);
    const count = (cell.count = use.inAuthor);
    total += count;
    use.passages += count;
    use.users += 1;
    // A single use falls in some block whatever the feature is.
    const tells = f32(i32(count > 1));
    use.chiSquare += tells * (use.squares / <f32>count - <f32>count);
    use.freedom += tells * freedom;
    use.inAuthor = 0;
    use.squares = 0;
  }
  return total;
}
