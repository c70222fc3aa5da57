// Packed rows against feature-major weights, so that one pass over a row serves every author.
//
// A row holds counts alone. Each column's scale (its IDF) is folded into its weights, and `scales` has its square.

import { Items, Vector } from '../../numeric/items.as';
import { COUNT_BITS, MOST_COUNT } from '../../numeric/packed-row';

export { addSpread, renumber, writeMerits, writeScales } from './columns.as';

/** Sixteen authors' sums or steps are kept in registers during a pass over a row. */
const BAND = 16;

/** As linear-space.ts writes it. */
@unmanaged
class Space {
  columns: i32;
  authors: i32;
  /** The authors, padded to a multiple of four. */
  lanes: i32;
  inBytes: i32;
  /** The float that stands for each count. */
  damped: Items<f32>;
  scales: Items<f32>;
  /** `lanes` for each column: floats or, once they are learned, bytes that are multiples of the column's step. */
  weights: Items<f32>;
  steps: Items<f32>;
  /** What `multiply` gives and `update` takes. */
  perAuthor: Items<f32>;
}

export function lengthOf(space: Space, row: Items<i32>, length: i32): f64 {
  const damped = space.damped;
  const scales = space.scales;
  let total: f64 = 0;
  for (let i = 0; i < length; i++) {
    const amount = damped[row[i] & MOST_COUNT];
    total += amount * amount * scales[row[i] >>> COUNT_BITS];
  }
  return sqrt(total);
}

/** Sets `perAuthor` to a row's product with every author's weights. */
export function multiply(space: Space, row: Items<i32>, length: i32): void {
  if (space.inBytes) multiplyAs<i8>(space, row, length);
  else multiplyAs<f32>(space, row, length);
}

/** One step of dual coordinate descent for every author, on a row whose length is `norm`. */
export function descend(
  space: Space,
  row: Items<i32>,
  length: i32,
  norm: f64,
  label: i32,
  margin: f64,
  slack: f64,
  duals: Items<f32>,
): void {
  multiplyAs<f32>(space, row, length);
  const perAuthor = space.perAuthor;
  const shrink = 1 / norm;
  const rate = 1 / (1 + slack);
  let moved = 0;
  for (let author = 0; author < space.authors; author++) {
    const side = author === label ? shrink : -shrink;
    const dual = <f64>duals[author];
    const step = max(-(side * perAuthor[author] - margin + slack * dual) * rate, -dual);
    duals[author] = <f32>(dual + step);
    perAuthor[author] = <f32>(side * step);
    moved |= i32(step !== 0);
  }
  if (moved)
    for (let lane = 0; lane < space.lanes; lane += BAND) update(space, row, length, lane, space.lanes - lane);
}

/**
 * Takes from each column the mean of the writers' weights, and sets `perAuthor` to the squared length of what is
 * left. `isWriter` is 1 or 0 by lane.
 */
export function centre(space: Space, isWriter: Items<f32>, writers: f32): void {
  const lanes = space.lanes;
  const weights = space.weights;
  const perAuthor = space.perAuthor;
  memory.fill(perAuthor.at(0), 0, 4 * lanes);
  for (let column = 0; column < space.columns; column++) {
    if (space.scales[column] === 0) continue;
    const own = column * lanes;
    let sums = f32x4.splat(0);
    for (let lane = 0; lane < lanes; lane += 4)
      sums = Vector.addScaled(sums, v128.load(isWriter.at(lane)), v128.load(weights.at(own + lane)));
    sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
    const mean = f32x4.splat((f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1)) / writers);
    const unscale = f32x4.splat(1 / space.scales[column]);
    for (let lane = 0; lane < lanes; lane += 4) {
      const left = f32x4.sub(v128.load(weights.at(own + lane)), mean);
      v128.store(weights.at(own + lane), left);
      v128.store(
        perAuthor.at(lane),
        Vector.addScaled(v128.load(perAuthor.at(lane)), unscale, f32x4.mul(left, left)),
      );
    }
  }
}

/**
 * Multiplies the weights by `perAuthor`, and writes them over themselves as bytes: multiples of each column's step,
 * which is the least power of two that makes the largest `levels` or less.
 */
export function quantise(space: Space, levels: f32): void {
  const lanes = space.lanes;
  const weights = space.weights;
  for (let column = 0; column < space.columns; column++) {
    const own = column * lanes;
    let tops = f32x4.splat(f32.MIN_NORMAL_VALUE * levels);
    for (let lane = 0; lane < lanes; lane += 4) {
      const even = f32x4.mul(v128.load(weights.at(own + lane)), v128.load(space.perAuthor.at(lane)));
      v128.store(weights.at(own + lane), even);
      tops = f32x4.pmax(tops, f32x4.abs(even));
    }
    tops = f32x4.pmax(tops, f32x4.shuffle(tops, tops, 2, 3, 0, 1));
    const least = max(f32x4.extract_lane(tops, 0), f32x4.extract_lane(tops, 1)) / levels;
    const step = reinterpret<f32>((reinterpret<i32>(least) + 0x7fffff) & ~0x7fffff);
    space.steps[column] = step;
    const inverse = f32x4.splat(1 / step);
    for (let lane = 0; lane < lanes; lane += 4) {
      const whole = i32x4.trunc_sat_f32x4_s(
        f32x4.nearest(f32x4.mul(v128.load(weights.at(own + lane)), inverse)),
      );
      const halves = i16x8.narrow_i32x4_s(whole, whole);
      store<i32>(weights.at(0) + own + lane, i32x4.extract_lane(i8x16.narrow_i16x8_s(halves, halves), 0));
    }
  }
  space.inBytes = 1;
}

function multiplyAs<T>(space: Space, row: Items<i32>, length: i32): void {
  const width = space.lanes;
  const sums = space.perAuthor;
  const weights = changetype<Items<T>>(space.weights);
  const damped = space.damped;
  const steps = space.steps;
  memory.fill(sums.at(0), 0, 4 * width);
  let i = 0;
  // Four entries at a time, so that their cache misses overlap.
  for (; i + 4 <= length; i += 4) {
    const a = weightsOf<T>(weights, width, row[i]),
      b = weightsOf<T>(weights, width, row[i + 1]),
      c = weightsOf<T>(weights, width, row[i + 2]),
      d = weightsOf<T>(weights, width, row[i + 3]);
    const timesA = amountOf<T>(damped, steps, row[i]),
      timesB = amountOf<T>(damped, steps, row[i + 1]),
      timesC = amountOf<T>(damped, steps, row[i + 2]),
      timesD = amountOf<T>(damped, steps, row[i + 3]);
    for (let lane = 0; lane < width; lane += 4) {
      const ab = Vector.addScaled(f32x4.mul(timesA, a.floatsAt(lane)), timesB, b.floatsAt(lane));
      const cd = Vector.addScaled(f32x4.mul(timesC, c.floatsAt(lane)), timesD, d.floatsAt(lane));
      v128.store(sums.at(lane), f32x4.add(sums.floatsAt(lane), f32x4.add(ab, cd)));
    }
  }
  for (; i < length; i++) {
    const own = weightsOf<T>(weights, width, row[i]);
    for (let lane = 0; lane < width; lane += 4)
      v128.store(
        sums.at(lane),
        Vector.addScaled(sums.floatsAt(lane), amountOf<T>(damped, steps, row[i]), own.floatsAt(lane)),
      );
  }
}

function weightsOf<T>(weights: Items<T>, lanes: i32, entry: i32): Items<T> {
  return changetype<Items<T>>(weights.at((entry >>> COUNT_BITS) * lanes));
}

function amountOf<T>(damped: Items<f32>, steps: Items<f32>, entry: i32): v128 {
  const amount = damped[entry & MOST_COUNT];
  return f32x4.splat(isFloat<T>() ? amount : amount * steps[entry >>> COUNT_BITS]);
}

/** Adds a row, times each column's scale, times `perAuthor`, to a band of the weights. */
function update(space: Space, row: Items<i32>, length: i32, lane: i32, width: i32): void {
  const band = space.weights.at(lane);
  const stride = (<usize>space.lanes) << 2;
  const damped = space.damped;
  const squares = space.scales;
  const moves = space.perAuthor.at(lane);
  const a = v128.load(moves),
    b = v128.load(moves, 16),
    c = v128.load(moves, 32),
    d = v128.load(moves, 48);
  for (let at = row.at(0), stop = row.at(length); at < stop; at += 4) {
    const entry = load<u32>(at);
    const own = band + <usize>(entry >> COUNT_BITS) * stride;
    const amount = f32x4.splat(damped[entry & MOST_COUNT] * squares[entry >> COUNT_BITS]);
    v128.store(own, Vector.addScaled(v128.load(own), amount, a));
    if (width > 4) v128.store(own, Vector.addScaled(v128.load(own, 16), amount, b), 16);
    if (width > 8) v128.store(own, Vector.addScaled(v128.load(own, 32), amount, c), 32);
    if (width > 12) v128.store(own, Vector.addScaled(v128.load(own, 48), amount, d), 48);
  }
}
