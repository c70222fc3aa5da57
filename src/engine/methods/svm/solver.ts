import { range } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import type { Run } from '../../numeric/run.ts';
import { LinearSpace } from './linear-space.ts';

/** Rows of so many features are nearly orthogonal, so a few passes settle them; small corpora can afford more. */
const FEWEST_EPOCHS = 3;
const MOST_EPOCHS = 10;
const CHEAP_STEPS = 10_000;

export interface TrainingRows {
  space: LinearSpace;
  /** Row r is the entries from `starts[r]` up to `starts[r + 1]`. */
  starts: Int32Array;
  labels: number[];
}

/**
 * Fits `space.weights`: each author against the rest, with the squared hinge loss, on rows of unit length, by
 * dual coordinate descent (Hsieh et al. 2008). Every author's rows together carry the same cost.
 */
export function solve(
  { space, starts, labels }: TrainingRows,
  authors: number,
  cost: number,
  run: Run,
): void {
  const rowsOf = new Float64Array(authors);
  for (const label of labels) rowsOf[label]++;
  const evenShare = labels.length / rowsOf.filter((rows) => rows > 0).length;
  const lengths = labels.map((_, row) => space.lengthOf(starts[row], starts[row + 1]));
  const duals = new Float32Array(labels.length * authors);
  const order = range(labels.length).filter((row) => lengths[row] > 0);
  const random = new Random(run.seed);
  const epochs = Math.max(FEWEST_EPOCHS, Math.min(MOST_EPOCHS, Math.floor(CHEAP_STEPS / labels.length)));

  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const row of random.shuffle(order)) {
      const slack = rowsOf[labels[row]] / (2 * cost * evenShare);
      const shrink = 1 / lengths[row];
      const steps = space.multiply(starts[row], starts[row + 1]);
      let moved = false;
      for (let author = 0, at = row * authors; author < authors; author++, at++) {
        const side = author === labels[row] ? 1 : -1;
        const gradient = side * steps[author] * shrink - 1 + slack * duals[at];
        const step = Math.max(-gradient / (1 + slack), -duals[at]);
        duals[at] += step;
        steps[author] = side * step * shrink;
        moved ||= step !== 0;
      }
      if (moved) space.update(starts[row], starts[row + 1]);
    }
    run.progress((epoch + 1) / epochs);
  }
}
