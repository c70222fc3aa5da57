import { centredLogs } from '../../corpus/class-sizes.ts';
import type { PackedRows } from '../../features/view.ts';
import { countEach } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import type { Run } from '../../numeric/run.ts';
import { TUNING } from '../../tuning.ts';
import type { LinearSpace } from './linear-space.ts';

export interface TrainingRows extends PackedRows {
  space: LinearSpace;
  labels: number[];
  /** Of each row's passage. */
  tokens: number[];
}

/**
 * Fits the space's weights to some of its rows: each author against the rest, with the squared hinge loss, on rows of
 * unit length, by dual coordinate descent (Hsieh et al. 2008). Every author's rows together carry the same cost.
 *
 * It starts from zero. One pass from the duals of a model that has read a fold's held-out rows flatters that fold by
 * up to five points, and two passes save nothing.
 */
export function solve(
  { space, starts, entries, labels, tokens }: TrainingRows,
  rows: number[],
  cost: number,
  run: Run,
): void {
  const { kernels, address, authors } = space;
  const rowsOf = countEach(rows.map((row) => labels[row]));
  const slacks = new Float64Array(authors).map(
    (_, author) => ((rowsOf.get(author) ?? 0) * rowsOf.size) / (2 * cost * rows.length),
  );
  const margins = marginsOf(authors, rows, { labels, tokens });
  const lengths = new Float64Array(labels.length);
  for (const row of rows)
    lengths[row] = space.lengthOf(entries.at(starts[row]), starts[row + 1] - starts[row]);
  const order = rows.filter((row) => lengths[row] > 0);

  const duals = space.arena.allocate(Float32Array, labels.length * authors);
  const descend = (row: number): number =>
    kernels.descend(
      address,
      entries.at(starts[row]),
      starts[row + 1] - starts[row],
      lengths[row],
      labels[row],
      margins[labels[row]],
      slacks[labels[row]],
      duals.at(row * authors),
    );
  const random = new Random(run.seed);
  const epochs = epochsFor(rows.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    random.shuffle(order).forEach(descend);
    run.progress((epoch + 1) / epochs);
  }
}

/**
 * The weights are a signed sum of rows, and any new text is a little like every row, so it would go to the author who
 * has more. Costs cannot mend that where every row is fitted. A wider margin for the smaller can (Kini et al. 2021).
 */
function marginsOf(
  authors: number,
  rows: number[],
  { labels, tokens }: Pick<TrainingRows, 'labels' | 'tokens'>,
): number[] {
  const { likenessPower, marginPower } = TUNING.solver;
  const pulls = Array.from({ length: authors }, () => 0);
  for (const row of rows) pulls[labels[row]] += tokens[row] ** likenessPower;
  return centredLogs(pulls).map((size) => Math.exp(-marginPower * size));
}

/** Rows of so many features are nearly orthogonal, so a few passes settle them; small corpora can afford more. */
function epochsFor(rows: number): number {
  const { fewestEpochs, mostEpochs, cheapSteps } = TUNING.solver;
  return Math.max(fewestEpochs, Math.min(mostEpochs, Math.floor(cheapSteps / rows)));
}
