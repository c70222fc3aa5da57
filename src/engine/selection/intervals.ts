import { mean, range, sum } from '../numeric/arrays.ts';
import { drawWithReplacement } from '../numeric/bootstrap.ts';
import { Random } from '../numeric/random.ts';
import { accuracyOf, f1Of, hasKappa, kappaAt, type ConfusionMargins } from './metrics.ts';

/** A 95% interval. */
export type Interval = [low: number, high: number];
export type Intervals = { accuracy: Interval; macroF1: Interval; kappa: Interval | null };

/** What is true of each scored text. Texts of one work rise and fall together, so works are resampled. */
export interface Truth {
  authors: number[];
  /** Numbered from 0 without gaps. */
  works: number[];
  authorCount: number;
  workCount: number;
}

const RESAMPLES = 1000;

/** Null if all texts come from one work, which says nothing about another. */
export function intervalsOf(truth: Truth, predicted: number[], seed: number): Intervals | null {
  if (truth.workCount < 2) return null;
  const cells = cellsOf(truth, predicted);
  const seen = marginsOf(cells, new Int32Array(truth.workCount).fill(1), truth.authorCount);
  const authors = range(truth.authorCount);
  // An author whose works a resample missed would count as a 0 that the real data does not have.
  const macroF1Of = (margins: ConfusionMargins): number =>
    mean(
      authors
        .filter((author) => (seen.actual[author] > 0 ? margins.actual : margins.predicted)[author] > 0)
        .map((author) => f1Of(margins, author)),
    );
  const resamples = resampleWorks(truth.workCount, seed, (draws) =>
    marginsOf(cells, draws, truth.authorCount),
  );

  // Resampling shows no doubt when all of a few texts are right, so the binomial interval is the floor.
  const binomial = wilsonInterval(sum(seen.right), predicted.length);
  const kappas = resamples.filter(hasKappa).map((margins) => kappaAt(accuracyOf(margins), margins));
  // A resample that misses an author is an easier task, so the resamples are moved back onto the real figure.
  const macroF1s = resamples.map(macroF1Of);
  const macroF1 = macroF1Of(seen);
  const bias = mean(macroF1s) - macroF1;
  const withinUnit = (score: number): number => Math.min(1, Math.max(0, score));
  return {
    accuracy: spanOf(resamples.map(accuracyOf), binomial),
    macroF1: spanOf(
      macroF1s.map((score) => withinUnit(score - bias)),
      binomial.map((accuracy) => withinUnit(macroF1 + accuracy - accuracyOf(seen))),
    ),
    kappa: hasKappa(seen)
      ? spanOf(
          kappas,
          binomial.map((accuracy) => Math.max(-1, kappaAt(accuracy, seen))),
        )
      : null,
  };
}

/** Measures each resample, given how often it drew each work. */
export function resampleWorks<T>(works: number, seed: number, measure: (draws: Int32Array) => T): T[] {
  const random = new Random(seed);
  const draws = new Int32Array(works);
  return range(RESAMPLES).map(() => measure(drawWithReplacement(draws, random)));
}

export function percentiles(values: number[]): Interval {
  const sorted = Float64Array.from(values).sort();
  const tail = Math.floor(0.025 * sorted.length);
  return [sorted[tail], sorted[sorted.length - 1 - tail]];
}

export function wilsonInterval(right: number, trials: number): Interval {
  const z2 = 1.96 ** 2;
  const spread = Math.sqrt(z2 * ((right * (trials - right)) / trials + z2 / 4));
  const bound = (sign: number): number => (right + z2 / 2 + sign * spread) / (trials + z2);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}

/** The resamples' percentiles, widened to take in `floor`. */
function spanOf(resampled: number[], floor: number[]): Interval {
  const bounds = resampled.length > 0 ? [...percentiles(resampled), ...floor] : floor;
  return [Math.min(...bounds), Math.max(...bounds)];
}

/** Each work's confusion matrix, sparse: four numbers a cell, which are work, author, prediction and texts. */
function cellsOf({ authors, works, authorCount }: Truth, predicted: number[]): Int32Array {
  const places = new Map<number, number>();
  const cells: number[] = [];
  authors.forEach((author, i) => {
    const key = (works[i] * authorCount + author) * authorCount + predicted[i];
    if (!places.has(key)) places.set(key, cells.push(works[i], author, predicted[i], 0) - 1);
    cells[places.get(key)!]++;
  });
  return Int32Array.from(cells);
}

function marginsOf(cells: Int32Array, draws: Int32Array, authors: number): ConfusionMargins {
  const zeros = (): number[] => Array<number>(authors).fill(0);
  const margins = { right: zeros(), actual: zeros(), predicted: zeros() };
  const { right, actual, predicted } = margins;
  for (let i = 0; i < cells.length; i += 4) {
    const texts = draws[cells[i]] * cells[i + 3];
    actual[cells[i + 1]] += texts;
    predicted[cells[i + 2]] += texts;
    if (cells[i + 1] === cells[i + 2]) right[cells[i + 1]] += texts;
  }
  return margins;
}
