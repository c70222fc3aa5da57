// Sums packed rows by block and by author, and takes a fold's rows off those sums. See usage.ts.
//
// A sum is a list of cells, each a feature and how many passages have it.

import { Items } from '../numeric/items.as';
import { COUNT_BITS } from '../numeric/packed-row';
import { cellAt, useAt } from './use.as';

/** Counts a passage's features into the open list, which ends at `end`. Gives its new end. */
export function addPassage(entries: Items<i32>, from: i32, to: i32, uses: usize, cells: usize, end: i32): i32 {
  for (let entry = from; entry < to; entry++) end = enter(entries[entry] >>> COUNT_BITS, uses, cells, end);
  return end;
}

export function addCells(cells: usize, from: i32, to: i32, uses: usize, end: i32): i32 {
  for (let i = from; i < to; i++) end = enter(cellAt(cells, i).feature, uses, cells, end);
  return end;
}

export function closeList(cells: usize, from: i32, to: i32, uses: usize): void {
  for (let i = from; i < to; i++) {
    const cell = cellAt(cells, i);
    const use = useAt(uses, cell.feature);
    cell.count = use.lost;
    use.lost = 0;
  }
}

/** Notes a passage that the open block loses. */
export function lose(entries: Items<i32>, from: i32, to: i32, uses: usize): void {
  for (let entry = from; entry < to; entry++) useAt(uses, entries[entry] >>> COUNT_BITS).lost += 1;
}

/** `inverseShare` is the passages that the author keeps over those that the block does. */
export function addBlock(cells: usize, from: i32, to: i32, uses: usize, inverseShare: f32): void {
  for (let i = from; i < to; i++) {
    const cell = cellAt(cells, i);
    const use = useAt(uses, cell.feature);
    const count = cell.count - use.lost;
    use.lost = 0;
    use.kept += count;
    use.squares += <f32>count * <f32>count * inverseShare;
  }
}

/** Sets the author's cells to what the blocks kept, and gives their sum. */
export function addAuthor(cells: usize, from: i32, to: i32, uses: usize, freedom: f32): i32 {
  let total = 0;
  for (let i = from; i < to; i++) {
    const cell = cellAt(cells, i);
    const use = useAt(uses, cell.feature);
    const count = (cell.count = use.kept);
    total += count;
    use.passages += count;
    use.users += i32(count > 0);
    // A single use falls in some block whatever the feature is.
    const tells = f32(i32(count > 1));
    use.chiSquare += tells * (use.squares / <f32>max(count, 1) - <f32>count);
    use.freedom += tells * freedom;
    use.kept = 0;
    use.squares = 0;
  }
  return total;
}

/** Written without a branch, which could not be predicted. */
function enter(feature: i32, uses: usize, cells: usize, end: i32): i32 {
  const use = useAt(uses, feature);
  const before = use.lost;
  use.lost = before + 1;
  cellAt(cells, end).feature = feature;
  return end + i32(before === 0);
}
