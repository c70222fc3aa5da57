// A round of spherical k-means on compressed sparse rows. See k-means.ts.

import { Items } from './items.as';

/** `centres` are by column, then cluster, so that one pass over a row meets them all. `lanes` is a multiple of four. */
export function round(
  starts: Items<i32>,
  columns: Items<i32>,
  values: Items<f32>,
  weights: Items<f32>,
  clusters: Items<u8>,
  centres: Items<f32>,
  cosines: Items<f32>,
  rows: i32,
  width: i32,
  lanes: i32,
): void {
  memory.fill(centres.at(0), 0, 4 * width * lanes);
  for (let row = 0; row < rows; row++)
    for (let at = starts[row]; at < starts[row + 1]; at++)
      centres[columns[at] * lanes + clusters[row]] += weights[row] * values[at];
  normalise(centres, width, lanes);

  for (let row = 0; row < rows; row++) {
    for (let lane = 0; lane < lanes; lane += 4) {
      let sums = f32x4.splat(0);
      for (let at = starts[row], end = starts[row + 1]; at < end; at++)
        sums = f32x4.add(
          sums,
          f32x4.mul(f32x4.splat(values[at]), v128.load(centres.at(columns[at] * lanes + lane))),
        );
      v128.store(cosines.at(lane), sums);
    }
    let best = 0;
    for (let lane = 1; lane < lanes; lane++) if (cosines[lane] > cosines[best]) best = lane;
    clusters[row] = <u8>best;
  }
}

function normalise(centres: Items<f32>, width: i32, lanes: i32): void {
  for (let lane = 0; lane < lanes; lane++) {
    let squares = f32.MIN_NORMAL_VALUE;
    for (let at = lane; at < width * lanes; at += lanes) squares += centres[at] * centres[at];
    for (let at = lane; at < width * lanes; at += lanes) centres[at] /= sqrt(squares);
  }
}
