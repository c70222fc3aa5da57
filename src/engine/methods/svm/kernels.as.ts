// What is done to a LinearSpace: solving, evening the authors' weights, and rounding them to bytes.

import { Items, Vector } from '../../numeric/items.as';
import { columns, lanes, multiply, perAuthor, scales, steps, update, weights } from './linear-space.as';

export {
  damped,
  lengthOf,
  multiply,
  perAuthor,
  renumber,
  roomForEntries,
  scales,
  setUp,
  steps,
  weights,
} from './linear-space.as';

let duals = Items.of<f32>(0);

export function allocate(bytes: i32): usize {
  return Items.of<u8>(bytes).at(0);
}

export function beginSolving(rows: i32, authors: i32): void {
  duals = Items.of<f32>(rows * authors);
}

/** One step of dual coordinate descent for every author, on one row. */
export function descend(
  row: i32,
  start: i32,
  end: i32,
  length: f64,
  label: i32,
  slack: f64,
  authors: i32,
): void {
  multiply(start, end);
  const shrink = 1 / length;
  const rate = 1 / (1 + slack);
  let moved = 0;
  for (let author = 0, at = row * authors; author < authors; author++, at++) {
    const side = author === label ? shrink : -shrink;
    const dual = <f64>duals[at];
    const step = max(-(side * perAuthor[author] - 1 + slack * dual) * rate, -dual);
    duals[at] = <f32>(dual + step);
    perAuthor[author] = <f32>(side * step);
    moved |= i32(step !== 0);
  }
  if (moved) update(start, end);
}

/**
 * Takes from each column the mean of the writers' weights, and sets `perAuthor` to the squared length of what is
 * left. `isWriter` is 1 or 0 by lane.
 */
export function centre(isWriter: Items<f32>, writers: f32): void {
  memory.fill(perAuthor.at(0), 0, 4 * lanes);
  for (let column = 0; column < columns; column++) {
    if (scales[column] === 0) continue;
    const own = column * lanes;
    let sums = f32x4.splat(0);
    for (let lane = 0; lane < lanes; lane += 4)
      sums = Vector.addScaled(sums, v128.load(isWriter.at(lane)), v128.load(weights.at(own + lane)));
    sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
    const mean = f32x4.splat((f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1)) / writers);
    const unscale = f32x4.splat(1 / scales[column]);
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
export function quantise(levels: f32): void {
  for (let column = 0; column < columns; column++) {
    const own = column * lanes;
    let tops = f32x4.splat(f32.MIN_NORMAL_VALUE * levels);
    for (let lane = 0; lane < lanes; lane += 4) {
      const even = f32x4.mul(v128.load(weights.at(own + lane)), v128.load(perAuthor.at(lane)));
      v128.store(weights.at(own + lane), even);
      tops = f32x4.pmax(tops, f32x4.abs(even));
    }
    tops = f32x4.pmax(tops, f32x4.shuffle(tops, tops, 2, 3, 0, 1));
    const least = max(f32x4.extract_lane(tops, 0), f32x4.extract_lane(tops, 1)) / levels;
    steps[column] = reinterpret<f32>((reinterpret<i32>(least) + 0x7fffff) & ~0x7fffff);
    const inverse = f32x4.splat(1 / steps[column]);
    for (let lane = 0; lane < lanes; lane += 4) {
      const whole = i32x4.trunc_sat_f32x4_s(
        f32x4.nearest(f32x4.mul(v128.load(weights.at(own + lane)), inverse)),
      );
      const halves = i16x8.narrow_i32x4_s(whole, whole);
      store<i32>(weights.at(0) + own + lane, i32x4.extract_lane(i8x16.narrow_i16x8_s(halves, halves), 0));
    }
  }
}
