import { solve } from 'ml-matrix';
import { range, sum } from './arrays.ts';

const MOST_STEPS = 40;
/** Newton's decrement, as a share of the total weight, at which the fit has converged. */
const TOLERANCE = 1e-9;
/** A class this unlikely adds nothing to the Hessian. */
const NEGLIGIBLE = 1e-3;

/** In a conditional logit each class of an example has features of its own, and all classes share the coefficients. */
export interface DesignMatrix {
  classes: number;
  /** By example, then class, then feature. */
  values: Float64Array;
  labels: ArrayLike<number>;
  /** How many independent observations each example is worth. */
  weights: ArrayLike<number>;
  /** The share of each label that is spread evenly over all classes. */
  labelSmoothing?: number;
}

/** A Gaussian prior on one coefficient: an L2 penalty that pulls towards `mean`. */
export interface Prior {
  mean: number;
  precision: number;
  least?: number;
}

/** The MAP coefficients of a conditional logit, by Newton's method with backtracking and an active set. */
export function fitLogistic(design: DesignMatrix, priors: Prior[]): number[] {
  let coefficients = priors.map(({ mean }) => mean);
  let here = lossAt(design, priors, coefficients);
  for (let step = 0; step < MOST_STEPS; step++) {
    const { loss, gradient, hessian } = here;
    const free = range(priors.length).filter((i) => coefficients[i] !== priors[i].least || gradient[i] < 0);
    if (free.length === 0) break;
    const solved = solve(
      free.map((i) => free.map((j) => hessian[Math.max(i, j)][Math.min(i, j)])),
      free.map((i) => [gradient[i]]),
    ).getColumn(0);
    if (sum(free.map((i, place) => gradient[i] * solved[place])) < TOLERANCE * sum(design.weights)) break;

    const from = coefficients;
    for (let size = 1; size > 1e-4 && here.loss >= loss; size /= 3) {
      const next = from.map((value, i) =>
        Math.max(priors[i].least ?? -Infinity, value - size * (solved[free.indexOf(i)] ?? 0)),
      );
      const there = lossAt(design, priors, next);
      if (there.loss < loss) [coefficients, here] = [next, there];
    }
    if (here.loss >= loss) break;
  }
  return coefficients;
}

/** Ordinary logistic regression: a conditional logit whose first class has all zeros. */
export function binaryDesign(rows: number[][], labels: boolean[], weights: number[]): DesignMatrix {
  const values = Float64Array.from(rows.flatMap((row) => [...row.map(() => 0), ...row]));
  return { classes: 2, values, labels: labels.map(Number), weights };
}

/** The penalised negative log likelihood, its gradient, and the lower triangle of its Hessian. */
function lossAt(
  { classes, values, labels, weights, labelSmoothing = 0 }: DesignMatrix,
  priors: Prior[],
  coefficients: number[],
): { loss: number; gradient: Float64Array; hessian: Float64Array[] } {
  const width = priors.length;
  const beta = Float64Array.from(coefficients);
  const gradient = beta.map((value, i) => priors[i].precision * (value - priors[i].mean));
  const hessian = priors.map(({ precision }, i) => beta.map((_, j) => (i === j ? precision + 1e-9 : 0)));
  let loss = sum(gradient.map((slope, i) => slope * (beta[i] - priors[i].mean))) / 2;

  const odds = new Float64Array(classes);
  const expected = new Float64Array(width);
  const even = labelSmoothing / classes;
  for (let example = 0; example < labels.length; example++) {
    const first = example * classes * width;
    const weight = weights[example];
    let top = -Infinity;
    let logits = 0;
    for (let c = 0, at = first; c < classes; c++) {
      let logit = 0;
      for (let i = 0; i < width; i++) logit += beta[i] * values[at++];
      top = Math.max(top, (odds[c] = logit));
      logits += logit;
    }
    loss += weight * (top - (1 - labelSmoothing) * odds[labels[example]] - even * logits);
    let total = 0;
    for (let c = 0; c < classes; c++) total += odds[c] = Math.exp(odds[c] - top);
    loss += weight * Math.log(total);

    expected.fill(0);
    for (let c = 0, at = first; c < classes; c++, at += width) {
      const probability = odds[c] / total;
      const error = weight * (probability - even - (c === labels[example] ? 1 - labelSmoothing : 0));
      for (let i = 0; i < width; i++) gradient[i] += error * values[at + i];
      if (probability < NEGLIGIBLE) continue;
      for (let i = 0; i < width; i++) {
        const share = probability * values[at + i];
        expected[i] += share;
        for (let j = 0; j <= i; j++) hessian[i][j] += weight * share * values[at + j];
      }
    }
    for (let i = 0; i < width; i++)
      for (let j = 0; j <= i; j++) hessian[i][j] -= weight * expected[i] * expected[j];
  }
  return { loss, gradient, hessian };
}
