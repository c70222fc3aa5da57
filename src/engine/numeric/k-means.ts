import code from './k-means.wasm.ts';
import type { Random } from './random.ts';
import { rowCount, type SparseRows } from './sparse-rows.ts';
import { Workspace } from './wasm.ts';

const ROUNDS = 8;

/** See k-means.as.ts. */
interface MeansKernels {
  round(...addressesAndSizes: number[]): void;
}

/** Spherical k-means on rows of unit length, from a random partition. Gives each row's cluster. */
export function kMeans(
  rows: SparseRows,
  width: number,
  weights: number[],
  k: number,
  random: Random,
): Uint8Array {
  const [count, lanes] = [rowCount(rows), 4 * Math.ceil(k / 4)];
  const workspace = new Workspace<MeansKernels>(
    code,
    8 * rows.values.length + 9 * count + 4 * (width + 1) * lanes,
  );
  const clusters = workspace.copy(new Uint8Array(count).map(() => random.below(k)));
  const addresses = [
    ...[rows.starts, rows.columns, rows.values, new Float32Array(weights)].map((array) =>
      workspace.copy(array),
    ),
    clusters,
    workspace.allocate(Float32Array, width * lanes),
    workspace.allocate(Float32Array, lanes),
  ].map(({ byteOffset }) => byteOffset);
  for (let round = 0; round < ROUNDS; round++) workspace.kernels.round(...addresses, count, width, lanes);
  return clusters.slice();
}
