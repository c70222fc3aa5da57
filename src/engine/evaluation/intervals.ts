import { mean, range } from '../numeric/arrays.ts';
import { Random } from '../numeric/random.ts';
import { accuracyOf, f1Of, kappaOf, type Margins } from './metrics.ts';

/** A 95% interval. */
export type Interval = [low: number, high: number];
export type Intervals = Record<'accuracy' | 'macroF1' | 'kappa', Interval>;

/** What is true of each scored text. Texts of one work rise and fall together, so works are resampled. */
export interface Truth {
  authors: number[];
  /** Numbered from 0 without gaps. */
  works: number[];
  authorCount: number;
  workCount: number;
}

const RESAMPLES = 1000;

/** Percentile intervals; null if all texts come from one work, which says nothing about another. */
export function intervalsOf(truth: Truth, predicted: number[], seed: number): Intervals | null {
  if (truth.workCount < 2) return null;
  const cells = cellsOf(truth, predicted);
  const occurs = new Set(truth.authors);
  const authors = range(truth.authorCount);
  const resamples = resampleWorks(truth.workCount, seed, (draws) => {
    const margins = marginsOf(cells, draws, truth.authorCount);
    // An author whose works a resample missed would count as a 0 that the real data does not have.
    const met = authors.filter(
      (author) => (occurs.has(author) ? margins.actual : margins.predicted)[author] > 0,
    );
    return [accuracyOf(margins), mean(met.map((author) => f1Of(margins, author))), kappaOf(margins)];
  });
  const [accuracy, macroF1, kappa] = range(3).map((i) => percentiles(resamples.map((scores) => scores[i])));

  // Resampling shows no doubt when all of a few texts are right, so the binomial interval is the floor.
  const right = predicted.filter((author, i) => author === truth.authors[i]).length;
  const [low, high] = wilsonInterval(right, predicted.length);
  return { accuracy: [Math.min(accuracy[0], low), Math.max(accuracy[1], high)], macroF1, kappa };
}

/** Measures each resample, given how often it drew each work. */
export function resampleWorks<T>(works: number, seed: number, measure: (draws: Int32Array) => T): T[] {
  const random = new Random(seed);
  const draws = new Int32Array(works);
  return range(RESAMPLES).map(() => {
    draws.fill(0);
    for (let i = 0; i < works; i++) draws[random.below(works)]++;
    return measure(draws);
  });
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

function marginsOf(cells: Int32Array, draws: Int32Array, authors: number): Margins {
  const [right, actual, predicted] = range(3).map(() => Array<number>(authors).fill(0));
  for (let i = 0; i < cells.length; i += 4) {
    const texts = draws[cells[i]] * cells[i + 3];
    actual[cells[i + 1]] += texts;
    predicted[cells[i + 2]] += texts;
    if (cells[i + 1] === cells[i + 2]) right[cells[i + 1]] += texts;
  }
  return { right, actual, predicted };
}
