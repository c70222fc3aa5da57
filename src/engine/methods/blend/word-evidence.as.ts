// Learns the weights of a WordEvidence from a Usage, and adds them up over packed rows.

import { cellAt, recordAt } from '../../features/use.as';
import { Items } from '../../numeric/items.as';
import { COUNT_BITS } from '../../numeric/packed-row';
import {
  AUTHOR,
  AUTHOR_BITS,
  GRADES,
  GRADES_PER_DOUBLING,
  LOGGED,
  RATES_PER_DOUBLING,
  STEP,
} from './word-weights';

/** The sum of this many rows fits in 32 bits. */
const MOST_DENSE = 1 << 15;
/** Rows are made dense while, on average, one author in this many has an entry. */
const SPARSEST = 5;

/** As word-scorer.ts writes it. */
@unmanaged
class Evidence {
  authors: i32;
  /** The authors, padded to a multiple of eight. */
  lanes: i32;
  levelCount: i32;
  /** The commonest features come first, and most authors have them: so many have `lanes` numerators in `dense`. */
  denseRows: i32;
  starts: Items<i32>;
  entries: Items<i32>;
  levels: Items<u8>;
  denominators: Items<f64>;
  dense: Items<i16>;
  scores: Items<f64>;
  steps: Items<i32>;
  atLevel: Items<i32>;
}

export function addRates(cells: usize, from: i32, to: i32, scale: f32, uses: usize): void {
  for (let i = from; i < to; i++)
    recordAt(uses, cellAt(cells, i).feature).rate += scale * <f32>cellAt(cells, i).count;
}

/** Each feature's merit: how many passages have it, times `worthOfTerm` if its key begins with 0. */
export function writeMerits(
  uses: usize,
  features: i32,
  keys: Items<i32>,
  worthOfTerm: i32,
  merits: Items<i32>,
): void {
  for (let feature = 0; feature < features; feature++)
    merits[feature] = recordAt(uses, feature).passages * (keys[2 * feature] === 0 ? worthOfTerm : 1);
}

/**
 * Gives a level, in `inBlock`, to each feature whose merit is over `tooLittle`, and replaces the others' merits by -1.
 * By level, counts those features and their entries, and sums their rates.
 */
export function writeLevels(
  uses: usize,
  features: i32,
  priorFreedom: f32,
  hiddenDispersion: f32,
  merits: Items<i32>,
  tooLittle: i32,
  rows: Items<i32>,
  entries: Items<i32>,
  masses: Items<f64>,
): void {
  // Most features are used once, and stand beside others of the same passage, with the same rate.
  let rate: f32 = 0;
  let step = 0;
  for (let feature = 0; feature < features; feature++) {
    const use = recordAt(uses, feature);
    if (use.passages === 0 || (tooLittle > 0 && merits[feature] <= tooLittle)) {
      merits[feature] = -1;
      continue;
    }
    if (use.rate !== rate) step = <i32>nearest(<f32>-RATES_PER_DOUBLING * Mathf.log2((rate = use.rate)));
    const dispersion =
      use.passages > 1 ? hiddenDispersion * max<f32>(1, use.dispersion(priorFreedom)) : <f32>1;
    const grade = dispersion > 1 ? <i32>nearest(<f32>GRADES_PER_DOUBLING * Mathf.log2(dispersion)) : 0;
    const level = (use.inBlock = GRADES * step + min(GRADES - 1, grade));
    rows[level] += 1;
    entries[level] += use.users;
    masses[level] += use.rate;
  }
}

/**
 * Gives each feature whose `rowOf` is not -1 its row, from the next row and the next entry of its level. Until the
 * row is filled, the feature has where its next entry goes, + 1, in `inAuthor`.
 */
export function placeRows(
  uses: usize,
  features: i32,
  rowOf: Items<i32>,
  nextRows: Items<i32>,
  nextEntries: Items<i32>,
  starts: Items<i32>,
  levels: Items<u8>,
): void {
  for (let feature = 0; feature < features; feature++) {
    if (rowOf[feature] < 0) continue;
    const use = recordAt(uses, feature);
    const level = use.inBlock;
    const row = nextRows[level];
    nextRows[level] = row + 1;
    rowOf[feature] = row;
    levels[row] = <u8>level;
    use.inAuthor = nextEntries[level] + 1;
    nextEntries[level] += use.users;
    starts[row + 1] = nextEntries[level];
  }
}

/** Writes an author's numerators. Gives the sum over their features of rate × count / `expected`. */
export function writeNumerators(
  cells: usize,
  from: i32,
  to: i32,
  uses: usize,
  author: i32,
  smoothing: f64,
  logs: Items<f64>,
  trust: Items<f64>,
  inverseExpected: Items<f64>,
  entries: Items<i32>,
): f64 {
  let mass: f64 = 0;
  for (let i = from; i < to; i++) {
    const count = cellAt(cells, i).count;
    const use = recordAt(uses, cellAt(cells, i).feature);
    if (use.inAuthor === 0) continue;
    mass += <f64>use.rate * <f64>count * inverseExpected[use.inBlock];
    const value = trust[use.inBlock] * (count < LOGGED ? logs[count] : Math.log(1 + <f64>count / smoothing));
    entries[use.inAuthor++ - 1] = ((<i32>nearest(value / STEP)) << AUTHOR_BITS) | author;
  }
  return mass;
}

export function countDenseRows(starts: Items<i32>, features: i32, lanes: i32): i32 {
  let dense = 0;
  for (let rows = 1; rows <= min(features, MOST_DENSE); rows++)
    if (SPARSEST * starts[rows] >= rows * lanes) dense = rows;
  return dense;
}

export function makeDense(model: Evidence): void {
  const entries = model.entries;
  for (let feature = 0; feature < model.denseRows; feature++)
    for (let at = model.starts[feature]; at < model.starts[feature + 1]; at++)
      model.dense[feature * model.lanes + (entries[at] & AUTHOR)] += <i16>(entries[at] >> AUTHOR_BITS);
}

/** Sets `scores` to the row's. */
export function score(model: Evidence, row: Items<i32>, length: i32): void {
  const authors = model.authors;
  const lanes = model.lanes;
  const denseRows = model.denseRows;
  const starts = model.starts;
  const entries = model.entries;
  const levels = model.levels;
  const scores = model.scores;
  const steps = model.steps;
  const atLevel = model.atLevel;
  memory.fill(scores.at(0), 0, 8 * authors);
  memory.fill(steps.at(0), 0, 4 * lanes);
  // Waiting for memory is most of the cost. In a loop without a branch, the waits overlap.
  let fetched = 0;
  for (let i = 0; i < length; i++) {
    const feature = row[i] >>> COUNT_BITS;
    fetched ^= entries[starts[feature]];
    atLevel[levels[feature]] += 1;
  }
  row[length] = fetched;
  for (let i = 0; i < length; i++) {
    const feature = row[i] >>> COUNT_BITS;
    if (feature < denseRows) addDense(model.dense.at(feature * lanes), steps, lanes);
    else
      for (let at = starts[feature], end = starts[feature + 1]; at < end; at++)
        scores[entries[at] & AUTHOR] += <f64>(entries[at] >> AUTHOR_BITS);
  }
  for (let author = 0; author < authors; author++)
    scores[author] = STEP * (scores[author] + <f64>steps[author]);
  for (let level = 0; level < model.levelCount; level++) {
    const count = <f64>atLevel[level];
    if (count === 0) continue;
    for (let author = 0; author < authors; author++)
      scores[author] -= count * model.denominators[level * authors + author];
    atLevel[level] = 0;
  }
}

function addDense(from: usize, steps: Items<i32>, lanes: i32): void {
  for (let to = steps.at(0), end = steps.at(lanes); to < end; from += 16, to += 32) {
    v128.store(to, i32x4.add(v128.load(to), v128.load16x4_s(from)));
    v128.store(to, i32x4.add(v128.load(to, 16), v128.load16x4_s(from, 8)), 16);
  }
}
