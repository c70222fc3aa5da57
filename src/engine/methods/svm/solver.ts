import { range } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import type { Run } from '../../numeric/run.ts';
import type { LinearSpace } from './linear-space.ts';

/** Rows of so many features are nearly orthogonal, so a few passes settle them; small corpora can afford more. */
const FEWEST_EPOCHS = 3;
const MOST_EPOCHS = 10;
const CHEAP_STEPS = 10_000;

export interface TrainingRows {
  space: LinearSpace;
  /** Row r is the entries from `starts[r]` up to `starts[r + 1]`. */
  starts: number[];
  labels: number[];
}

/**
 * Fits the space's weights: each author against the rest, with the squared hinge loss, on rows of unit length, by
 * dual coordinate descent (Hsieh et al. 2008). Every author's rows together carry the same cost.
 */
export function solve(
  { space: { kernels }, starts, labels }: TrainingRows,
  authors: number,
  cost: number,
  run: Run,
): void {
  const rowsOf = new Float64Array(authors);
  for (const label of labels) rowsOf[label]++;
  const evenShare = labels.length / rowsOf.filter((rows) => rows > 0).length;
  const slacks = rowsOf.map((rows) => rows / (2 * cost * evenShare));
  const lengths = labels.map((_, row) => kernels.lengthOf(starts[row], starts[row + 1]));
  const order = range(labels.length).filter((row) => lengths[row] > 0);
  const random = new Random(run.seed);
  const epochs = Math.max(FEWEST_EPOCHS, Math.min(MOST_EPOCHS, Math.floor(CHEAP_STEPS / labels.length)));

  kernels.beginSolving(labels.length, authors);
  const descend = (row: number): void =>
    kernels.descend(
      row,
      starts[row],
      starts[row + 1],
      lengths[row],
      labels[row],
      slacks[labels[row]],
      authors,
    );
  for (let epoch = 0; epoch < epochs; epoch++) {
    random.shuffle(order).forEach(descend);
    run.progress((epoch + 1) / epochs);
  }
}
