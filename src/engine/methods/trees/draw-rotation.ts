import { EigenvalueDecomposition } from 'ml-matrix';
import { dot, range } from '../../numeric/arrays.ts';
import type { Random } from '../../numeric/random.ts';
import { GROUP, type Rotation } from './rotation.ts';
import type { TrainingTable } from './tree.ts';

/** One tree's rotation (Rodríguez et al. 2006). `spans` has each feature's maximum less its minimum. */
export function drawRotation(
  table: TrainingTable,
  spans: Float64Array,
  projection: 'pca' | 'random',
  random: Random,
): Rotation {
  const sources = random.shuffle(range(table.width));
  while (sources.length % GROUP !== 0) sources.push(random.below(table.width));

  const weights = range(sources.length / GROUP).flatMap((i) => {
    const group = sources.slice(GROUP * i, GROUP * (i + 1));
    // Shifting a feature moves no split, so min-max scaling comes down to a factor.
    const scales = group.map((feature) => (spans[feature] > 0 ? 1 / spans[feature] : 0));
    const axes =
      projection === 'pca'
        ? principalAxes(covariance(table, group, scales, sampleRows(table, random)))
        : group.map(() => group.map(() => 2 * random.next() - 1));
    return axes.flatMap((axis) => axis.map((weight, j) => weight * scales[j]));
  });
  return { sources: Int32Array.from(sources), weights: Float32Array.from(weights) };
}

export function spansOf({ values, width, labels }: TrainingTable): Float64Array {
  return new Float64Array(width).map((_, feature) => {
    let [least, most] = [Infinity, -Infinity];
    for (let cell = feature * labels.length; cell < (feature + 1) * labels.length; cell++) {
      least = Math.min(least, values[cell]);
      most = Math.max(most, values[cell]);
    }
    return most - least;
  });
}

/** Half the rows of a random, non-empty subset of the classes. */
function sampleRows({ labels, classes }: TrainingTable, random: Random): number[] {
  const chosen = new Uint8Array(classes).map(() => random.below(2));
  if (!labels.some((label) => chosen[label] === 1)) chosen[labels[random.below(labels.length)]] = 1;
  const rows: number[] = [];
  for (let row = 0; row < labels.length; row++)
    if (chosen[labels[row]] && random.next() < 0.5) rows.push(row);
  return rows;
}

function covariance(
  { values, labels }: TrainingTable,
  group: number[],
  scales: number[],
  rows: number[],
): number[][] {
  const centred = group.map((feature, j) => {
    const column = new Float64Array(rows.length);
    let total = 0;
    for (let i = 0; i < rows.length; i++)
      total += column[i] = scales[j] * values[feature * labels.length + rows[i]];
    for (let i = 0; i < rows.length; i++) column[i] -= total / rows.length;
    return column;
  });
  return centred.map((a) => centred.map((b) => dot(a, b)));
}

function principalAxes(scatter: number[][]): number[][] {
  return new EigenvalueDecomposition(scatter, { assumeSymmetric: true }).eigenvectorMatrix
    .transpose()
    .to2DArray();
}
