// A row is entries of `column << 6 | count`. `weights` has `stride` bytes for each column: a float for each
// author, padded to a multiple of four. `damped` has the float that stands for each count.

function weightsOf(entry: u32, weights: usize, stride: usize): usize {
  return weights + <usize>(entry >> 6) * stride;
}

function amountOf(entry: u32, damped: usize): v128 {
  return v128.load32_splat(damped + ((entry & 63) << 2));
}

/** Sets `scores` to the row's product with every author's weights. */
export function multiply(
  row: usize,
  length: i32,
  damped: usize,
  weights: usize,
  stride: usize,
  scores: usize,
): void {
  memory.fill(scores, 0, stride);
  const end = row + ((<usize>length) << 2);
  // Four entries at a time, so that their cache misses overlap.
  for (; row + 16 <= end; row += 16) {
    const a = load<u32>(row),
      b = load<u32>(row, 4),
      c = load<u32>(row, 8),
      d = load<u32>(row, 12);
    const ofA = weightsOf(a, weights, stride),
      ofB = weightsOf(b, weights, stride);
    const ofC = weightsOf(c, weights, stride),
      ofD = weightsOf(d, weights, stride);
    const timesA = amountOf(a, damped),
      timesB = amountOf(b, damped);
    const timesC = amountOf(c, damped),
      timesD = amountOf(d, damped);
    for (let lane: usize = 0; lane < stride; lane += 16) {
      const ab = f32x4.add(
        f32x4.mul(timesA, v128.load(ofA + lane)),
        f32x4.mul(timesB, v128.load(ofB + lane)),
      );
      const cd = f32x4.add(
        f32x4.mul(timesC, v128.load(ofC + lane)),
        f32x4.mul(timesD, v128.load(ofD + lane)),
      );
      v128.store(scores + lane, f32x4.add(v128.load(scores + lane), f32x4.add(ab, cd)));
    }
  }
  for (; row < end; row += 4) {
    addScaled(scores, weightsOf(load<u32>(row), weights, stride), amountOf(load<u32>(row), damped), stride);
  }
}

/** Adds the row, times each column's float in `scales`, times each author's `steps`, to the weights. */
export function update(
  row: usize,
  length: i32,
  damped: usize,
  scales: usize,
  weights: usize,
  stride: usize,
  steps: usize,
): void {
  const end = row + ((<usize>length) << 2);
  for (; row < end; row += 4) {
    const entry = load<u32>(row);
    const amount = f32x4.mul(amountOf(entry, damped), v128.load32_splat(scales + ((entry >> 6) << 2)));
    addScaled(weightsOf(entry, weights, stride), steps, amount, stride);
  }
}

/** The row's squared length, where `scales` has each column's squared scale. */
export function squaredLength(row: usize, length: i32, damped: usize, scales: usize): f64 {
  let total: f64 = 0;
  for (const end = row + ((<usize>length) << 2); row < end; row += 4) {
    const entry = load<u32>(row);
    const amount = load<f32>(damped + ((entry & 63) << 2));
    total += amount * amount * load<f32>(scales + ((entry >> 6) << 2));
  }
  return total;
}

function addScaled(target: usize, source: usize, scale: v128, bytes: usize): void {
  for (let lane: usize = 0; lane < bytes; lane += 16) {
    v128.store(
      target + lane,
      f32x4.add(v128.load(target + lane), f32x4.mul(scale, v128.load(source + lane))),
    );
  }
}
