// FeatureRows and feature-major weights, so that one pass over a row serves every author.
//
// A row holds counts alone. Each column's scale (its IDF) is folded into its weights, and `scales` has its square.

import { COUNT_BITS, MOST_COUNT } from '../../features/feature-row';
import { Items, Vector } from '../../numeric/items.as';

/** Sixteen authors' steps are kept in registers during a pass over a row. */
const BAND = 16;

export let columns = 0;
/** The authors, padded to a multiple of four. */
export let lanes = 0;
/** The float that stands for each count. */
export const damped = Items.of<f32>(MOST_COUNT + 1);
export let scales = Items.of<f32>(0);
/** `lanes` floats for each column. */
export let weights = Items.of<f32>(0);
/** What `multiply` gives and `update` takes. */
export let perAuthor = Items.of<f32>(0);
let entries = Items.of<i32>(0);

export function setUp(columnCount: i32, laneCount: i32): void {
  columns = columnCount;
  lanes = laneCount;
  scales = Items.of<f32>(columns);
  perAuthor = Items.of<f32>(lanes);
  weights = Items.of<f32>(columns * lanes);
}

export function roomForEntries(length: i32): usize {
  return (entries = entries.withRoom(length)).at(0);
}

/** Moves a row to an earlier start, under new columns and without those of -1. Gives its new end. */
export function renumber(start: i32, end: i32, to: i32, newColumns: Items<i32>): i32 {
  const all = entries;
  for (let i = start; i < end; i++) {
    const entry = all[i];
    const column = newColumns[entry >>> COUNT_BITS];
    all[to] = (column << COUNT_BITS) | (entry & MOST_COUNT);
    to += i32(column >= 0);
  }
  return to;
}

export function lengthOf(start: i32, end: i32): f64 {
  let total: f64 = 0;
  for (let i = start; i < end; i++) {
    const amount = damped[entries[i] & MOST_COUNT];
    total += amount * amount * scales[entries[i] >>> COUNT_BITS];
  }
  return sqrt(total);
}

/** Sets `perAuthor` to a row's product with every author's weights. */
export function multiply(start: i32, end: i32): void {
  const sums = perAuthor.at(0);
  const bytes = (<usize>lanes) << 2;
  memory.fill(sums, 0, bytes);
  // Four entries at a time, so that their cache misses overlap.
  for (; start + 4 <= end; start += 4) {
    const a = weightsOf(start),
      b = weightsOf(start + 1),
      c = weightsOf(start + 2),
      d = weightsOf(start + 3);
    const timesA = amountOf(start),
      timesB = amountOf(start + 1),
      timesC = amountOf(start + 2),
      timesD = amountOf(start + 3);
    for (let at: usize = 0; at < bytes; at += 16) {
      const ab = Vector.addScaled(f32x4.mul(timesA, v128.load(a + at)), timesB, v128.load(b + at));
      const cd = Vector.addScaled(f32x4.mul(timesC, v128.load(c + at)), timesD, v128.load(d + at));
      v128.store(sums + at, f32x4.add(v128.load(sums + at), f32x4.add(ab, cd)));
    }
  }
  for (; start < end; start++)
    for (let at: usize = 0; at < bytes; at += 16)
      v128.store(
        sums + at,
        Vector.addScaled(v128.load(sums + at), amountOf(start), v128.load(weightsOf(start) + at)),
      );
}

function weightsOf(entry: i32): usize {
  return weights.at((entries[entry] >>> COUNT_BITS) * lanes);
}

function amountOf(entry: i32): v128 {
  return v128.load32_splat(damped.at(entries[entry] & MOST_COUNT));
}

/** Adds a row, times each column's scale, times `perAuthor`, to the weights. */
export function update(start: i32, end: i32): void {
  for (let lane = 0; lane < lanes; lane += BAND) updateBand(start, end, lane, lanes - lane);
}

function updateBand(start: i32, end: i32, lane: i32, width: i32): void {
  const band = weights.at(lane);
  const stride = (<usize>lanes) << 2;
  const squares = scales;
  const steps = perAuthor.at(lane);
  const a = v128.load(steps),
    b = v128.load(steps, 16),
    c = v128.load(steps, 32),
    d = v128.load(steps, 48);
  for (let at = entries.at(start), stop = entries.at(end); at < stop; at += 4) {
    const entry = load<u32>(at);
    const own = band + <usize>(entry >> COUNT_BITS) * stride;
    const amount = f32x4.splat(damped[entry & MOST_COUNT] * squares[entry >> COUNT_BITS]);
    v128.store(own, Vector.addScaled(v128.load(own), amount, a));
    if (width > 4) v128.store(own, Vector.addScaled(v128.load(own, 16), amount, b), 16);
    if (width > 8) v128.store(own, Vector.addScaled(v128.load(own, 32), amount, c), 32);
    if (width > 12) v128.store(own, Vector.addScaled(v128.load(own, 48), amount, d), 48);
  }
}
