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
/** `lanes` for each column: floats or, once they are learned, bytes that are multiples of the column's step. */
export let weights = Items.of<f32>(0);
export let steps = Items.of<f32>(0);
let inBytes = false;
/** What `multiply` gives and `update` takes. */
export let perAuthor = Items.of<f32>(0);
let entries = Items.of<i32>(0);

export function setUp(columnCount: i32, laneCount: i32, areBytes: bool): void {
  inBytes = areBytes;
  columns = columnCount;
  lanes = laneCount;
  scales = Items.of<f32>(columns);
  perAuthor = Items.of<f32>(lanes);
  steps = Items.of<f32>(columns);
  weights = Items.of<f32>(columns * (inBytes ? lanes / 4 : lanes));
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
  if (inBytes) multiplyAs<i8>(start, end);
  else multiplyAs<f32>(start, end);
}

function multiplyAs<T>(start: i32, end: i32): void {
  const width = lanes;
  const sums = perAuthor;
  memory.fill(sums.at(0), 0, 4 * width);
  // Four entries at a time, so that their cache misses overlap.
  for (; start + 4 <= end; start += 4) {
    const a = weightsOf<T>(start),
      b = weightsOf<T>(start + 1),
      c = weightsOf<T>(start + 2),
      d = weightsOf<T>(start + 3);
    const timesA = amountOf<T>(start),
      timesB = amountOf<T>(start + 1),
      timesC = amountOf<T>(start + 2),
      timesD = amountOf<T>(start + 3);
    for (let lane = 0; lane < width; lane += 4) {
      const ab = Vector.addScaled(f32x4.mul(timesA, a.floatsAt(lane)), timesB, b.floatsAt(lane));
      const cd = Vector.addScaled(f32x4.mul(timesC, c.floatsAt(lane)), timesD, d.floatsAt(lane));
      v128.store(sums.at(lane), f32x4.add(sums.floatsAt(lane), f32x4.add(ab, cd)));
    }
  }
  for (; start < end; start++)
    for (let lane = 0; lane < width; lane += 4)
      v128.store(
        sums.at(lane),
        Vector.addScaled(sums.floatsAt(lane), amountOf<T>(start), weightsOf<T>(start).floatsAt(lane)),
      );
}

function weightsOf<T>(entry: i32): Items<T> {
  return changetype<Items<T>>(changetype<Items<T>>(weights).at((entries[entry] >>> COUNT_BITS) * lanes));
}

function amountOf<T>(entry: i32): v128 {
  const amount = damped[entries[entry] & MOST_COUNT];
  return f32x4.splat(isFloat<T>() ? amount : amount * steps[entries[entry] >>> COUNT_BITS]);
}

/** Adds a row, times each column's scale, times `perAuthor`, to the weights. */
export function update(start: i32, end: i32): void {
  for (let lane = 0; lane < lanes; lane += BAND) updateBand(start, end, lane, lanes - lane);
}

function updateBand(start: i32, end: i32, lane: i32, width: i32): void {
  const band = weights.at(lane);
  const stride = (<usize>lanes) << 2;
  const squares = scales;
  const moves = perAuthor.at(lane);
  const a = v128.load(moves),
    b = v128.load(moves, 16),
    c = v128.load(moves, 32),
    d = v128.load(moves, 48);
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
