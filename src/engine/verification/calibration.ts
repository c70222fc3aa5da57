import { dot, mean, sum } from '../numeric/arrays.ts';
import { binaryDesign, fitLogistic } from '../numeric/logistic.ts';
import type { Rule, ScoredPair } from './verifier.ts';

/** Pairs by the same few authors are not independent, so an author's pairs weigh no more than this many. */
const PAIRS_PER_AUTHOR = 5;
const PRECISION = { intercept: 0.001, slope: 0.1, departure: 2 };
const LEAST_SLOPE = 0.01;

/**
 * Logistic-regression fusion of standardised scores into a log likelihood ratio. The fusion is shrunk towards the
 * `usual` weights by a Gaussian prior, so ten pairs are as safe as a thousand.
 */
export function fuseScores(pairs: ScoredPair[], usual: number[]): Rule {
  const standardise = standardiserOf(pairs);
  const rowOf = (scores: number[]): number[] => {
    const standard = standardise(scores);
    return [1, dot(standard, usual) / sum(usual), ...standard];
  };
  const precisions = [PRECISION.intercept, PRECISION.slope, ...usual.map(() => PRECISION.departure)];
  const weights = fitBalanced(pairs, rowOf, precisions);
  return { logRatio: (scores) => dot(rowOf(scores), weights) };
}

/**
 * A log likelihood ratio that rises with one standardised measure, even where the pairs say otherwise: likeness
 * is never evidence against one author. Without an intercept, it is 0 where the measure is.
 */
export function fitRising(
  pairs: ScoredPair[],
  measure: Rule['logRatio'],
  hasIntercept: boolean,
): Rule['logRatio'] {
  const rowOf = (scores: number[]): number[] => [Number(hasIntercept), measure(scores)];
  const [intercept, slope] = fitBalanced(pairs, rowOf, [PRECISION.intercept, PRECISION.slope]);
  return (scores) =>
    slope > LEAST_SLOPE ? intercept + slope * measure(scores) : LEAST_SLOPE * measure(scores);
}

/** Ridge logistic regression in which both classes weigh the same, so that its odds are a likelihood ratio. */
export function fitBalanced(
  pairs: ScoredPair[],
  rowOf: (scores: number[]) => number[],
  precisions: number[],
): number[] {
  const labels = pairs.map(({ same }) => same);
  const same = labels.filter(Boolean).length;
  const authors = new Set(pairs.flatMap((pair) => pair.authors)).size;
  const originals = pairs.filter((pair) => !pair.recombined).length || 1;
  const effectiveSize = Math.min(originals, PAIRS_PER_AUTHOR * authors);
  const weights = labels.map((label) => effectiveSize / 2 / (label ? same : pairs.length - same));
  const rows = pairs.map(({ scores }) => rowOf(scores));
  const priors = precisions.map((precision) => ({ mean: 0, precision }));
  return fitLogistic(binaryDesign(rows, labels, weights), priors);
}

/** Turns scores into z-scores over the pairs. A constant score is only centred. */
export function standardiserOf(pairs: ScoredPair[]): (scores: number[]) => number[] {
  const means = pairs[0].scores.map((_, i) => mean(pairs.map(({ scores }) => scores[i])));
  const variances = means.map((centre, i) => mean(pairs.map(({ scores }) => (scores[i] - centre) ** 2)));
  const deviations = variances.map((variance) => (variance > 1e-18 ? Math.sqrt(variance) : 1));
  return (scores) => scores.map((score, i) => (score - means[i]) / deviations[i]);
}
