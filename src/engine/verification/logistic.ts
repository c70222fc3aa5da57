import { solve } from 'ml-matrix';
import { dot, mean, sum } from '../numeric/arrays.ts';
import type { Rule, Trial } from './verifier.ts';

/** Pairs by the same few authors are not independent, so an author's pairs weigh no more than this many. */
const TRIALS_PER_AUTHOR = 5;
const PENALTY = { intercept: 0.001, blend: 0.1, departure: 2 };
const LEAST_SLOPE = 0.01;
const MOST_STEPS = 25;

/**
 * Blends standardised scores into a log likelihood ratio. The blend starts from the `usual` weights and
 * departs from them only as far as the trials give reason to, so ten trials are as safe as a thousand.
 */
export function fitBlend(trials: Trial[], usual: number[]): Rule {
  const { means, deviations } = spreadOf(trials);
  const total = sum(usual);
  const inputsOf = (scores: number[]): number[] => {
    const standard = scores.map((score, i) => (score - means[i]) / deviations[i]);
    return [1, dot(standard, usual) / total, ...standard];
  };
  const penalties = [PENALTY.intercept, PENALTY.blend, ...usual.map(() => PENALTY.departure)];
  const weights = fitLogistic(trials, inputsOf, penalties);
  return { logRatio: (scores) => dot(inputsOf(scores), weights) };
}

/**
 * A log likelihood ratio that rises with one standardised measure, even where the trials say otherwise: likeness
 * is never evidence against one author. Without an intercept, it is 0 where the measure is.
 */
export function fitRising(
  trials: Trial[],
  measure: Rule['logRatio'],
  hasIntercept: boolean,
): Rule['logRatio'] {
  const inputsOf = (scores: number[]): number[] => [Number(hasIntercept), measure(scores)];
  const [intercept, slope] = fitLogistic(trials, inputsOf, [PENALTY.intercept, PENALTY.blend]);
  return (scores) =>
    slope > LEAST_SLOPE ? intercept + slope * measure(scores) : LEAST_SLOPE * measure(scores);
}

/** Ridge logistic regression by Newton's method. Both classes weigh the same, so its odds are a likelihood ratio. */
export function fitLogistic(
  trials: Trial[],
  inputsOf: (scores: number[]) => number[],
  penalties: number[],
): number[] {
  const rows = trials.map(({ scores }) => inputsOf(scores));
  const same = trials.filter((trial) => trial.same).length;
  const authors = new Set(trials.flatMap((trial) => trial.authors)).size;
  const originals = trials.filter((trial) => !trial.recombined).length || 1;
  const classWeight = Math.min(originals, TRIALS_PER_AUTHOR * authors) / 2;

  const weights = penalties.map(() => 0);
  for (let step = 0; step < MOST_STEPS; step++) {
    const slope = weights.map((weight, i) => penalties[i] * weight);
    const curvature = penalties.map((penalty, i) => Array.from(penalties, (_, j) => (i === j ? penalty : 0)));
    rows.forEach((row, trial) => {
      const chance = 1 / (1 + Math.exp(-dot(row, weights)));
      const weight = classWeight / (trials[trial].same ? same : trials.length - same);
      for (let i = 0; i < row.length; i++) {
        slope[i] += weight * (chance - Number(trials[trial].same)) * row[i];
        for (let j = 0; j < row.length; j++)
          curvature[i][j] += weight * chance * (1 - chance) * row[i] * row[j];
      }
    });
    const change = solve(
      curvature,
      slope.map((value) => [value]),
    ).getColumn(0);
    change.forEach((amount, i) => (weights[i] -= amount));
    if (dot(change, change) < 1e-10) break;
  }
  return weights;
}

/** Each score's mean and standard deviation; the deviation of a constant is 1. */
export function spreadOf(trials: Trial[]): { means: number[]; deviations: number[] } {
  const means = trials[0].scores.map((_, i) => mean(trials.map(({ scores }) => scores[i])));
  const variances = means.map((centre, i) => mean(trials.map(({ scores }) => (scores[i] - centre) ** 2)));
  return { means, deviations: variances.map((variance) => (variance > 1e-18 ? Math.sqrt(variance) : 1)) };
}
