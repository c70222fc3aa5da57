// Adds up the weights of a WordEvidence over FeatureRows.

import { COUNT_BITS } from '../../features/feature-row';
import { Items } from '../../numeric/items.as';
import { AUTHOR, AUTHOR_BITS, STEP } from './word-weights';

/** The sum of this many rows fits in 32 bits. */
const MOST_DENSE = 1 << 15;
/** Rows are made dense while, on average, one author in this many has an entry. */
const SPARSEST = 5;

let authors = 0;
/** The authors, padded to a multiple of eight. */
let lanes = 0;
let levelCount = 0;
export let starts = Items.of<i32>(0);
export let entries = Items.of<i32>(0);
export let levels = Items.of<u8>(0);
export let denominators = Items.of<f64>(0);
export let scores = Items.of<f64>(0);

/** The commonest features come first, and most authors have them: so many have `lanes` numerators here. */
let denseRows = 0;
let dense = Items.of<i16>(0);
let steps = Items.of<i32>(0);
let atLevel = Items.of<i32>(0);
let row = Items.of<i32>(0);
let heads = Items.of<i32>(0);

export function setUp(authorCount: i32, features: i32, entryCount: i32, rates: i32): void {
  authors = authorCount;
  lanes = (authors + 7) & ~7;
  levelCount = rates;
  starts = Items.of<i32>(features + 1);
  entries = Items.of<i32>(entryCount);
  levels = Items.of<u8>(features);
  denominators = Items.of<f64>(levelCount * authors);
  scores = Items.of<f64>(authors);
  steps = Items.of<i32>(lanes);
  atLevel = Items.of<i32>(levelCount);
}

/** Call it once the model is written. */
export function makeDense(features: i32): void {
  const most = min(features, MOST_DENSE);
  for (let rows = 1; rows <= most; rows++) if (SPARSEST * starts[rows] >= rows * lanes) denseRows = rows;
  dense = Items.of<i16>(denseRows * lanes);
  for (let feature = 0; feature < denseRows; feature++)
    for (let at = starts[feature]; at < starts[feature + 1]; at++)
      dense[feature * lanes + (entries[at] & AUTHOR)] += <i16>(entries[at] >> AUTHOR_BITS);
}

export function roomForRow(length: i32): usize {
  heads = heads.withRoom(length);
  return (row = row.withRoom(length)).at(0);
}

/** Sets `scores` to the row's. */
export function score(length: i32): void {
  memory.fill(scores.at(0), 0, 8 * authors);
  memory.fill(steps.at(0), 0, 4 * lanes);
  // Waiting for memory is most of the cost. In a loop without a branch, the waits overlap.
  for (let i = 0; i < length; i++) {
    const feature = row[i] >>> COUNT_BITS;
    heads[i] = entries[starts[feature]];
    atLevel[levels[feature]] += 1;
  }
  for (let i = 0; i < length; i++) {
    const feature = row[i] >>> COUNT_BITS;
    if (feature < denseRows) addDense(feature);
    else
      for (let at = starts[feature], end = starts[feature + 1]; at < end; at++)
        scores[entries[at] & AUTHOR] += <f64>(entries[at] >> AUTHOR_BITS);
  }
  for (let author = 0; author < authors; author++)
    scores[author] = STEP * (scores[author] + <f64>steps[author]);
  for (let level = 0; level < levelCount; level++) {
    const count = <f64>atLevel[level];
    if (count === 0) continue;
    for (let author = 0; author < authors; author++)
      scores[author] -= count * denominators[level * authors + author];
    atLevel[level] = 0;
  }
}

function addDense(feature: i32): void {
  for (
    let from = dense.at(feature * lanes), to = steps.at(0), end = steps.at(lanes);
    to < end;
    from += 16, to += 32
  ) {
    v128.store(to, i32x4.add(v128.load(to), v128.load16x4_s(from)));
    v128.store(to, i32x4.add(v128.load(to, 16), v128.load16x4_s(from, 8)), 16);
  }
}
