import { argmax, range } from './arrays.ts';
import type { Random } from './random.ts';
import { addRow, rowCount, type SparseRows } from './sparse-rows.ts';

const ROUNDS = 8;

/** Spherical k-means on rows of unit length, from a random partition. Gives each row's cluster. */
export function kMeans(
  rows: SparseRows,
  width: number,
  weights: ArrayLike<number>,
  k: number,
  random: Random,
): Uint8Array {
  const clusters = new Uint8Array(rowCount(rows)).map(() => random.below(k));
  /** By column, then cluster, so that one pass over a row meets every centre. */
  const centres = new Float32Array(width * k);
  const cosines = new Float32Array(k);
  for (let round = 0; round < ROUNDS; round++) {
    const sums = range(k).map(() => new Float64Array(width));
    clusters.forEach((cluster, row) => addRow(rows, row, sums[cluster], weights[row]));
    sums.forEach((total, cluster) => {
      const length = Math.hypot(...total) || 1;
      total.forEach((value, column) => (centres[column * k + cluster] = value / length));
    });
    for (let row = 0; row < clusters.length; row++)
      clusters[row] = argmax(multiply(rows, row, centres, cosines));
  }
  return clusters;
}

function multiply(
  { starts, columns, values }: SparseRows,
  row: number,
  centres: Float32Array,
  products: Float32Array,
): Float32Array {
  const k = products.fill(0).length;
  for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
    const value = values[entry];
    for (let cluster = 0, at = columns[entry] * k; cluster < k; cluster++)
      products[cluster] += value * centres[at++];
  }
  return products;
}
