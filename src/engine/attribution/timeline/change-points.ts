import { mean, range, sum } from '../../numeric/arrays.ts';

/** A shorter stretch is a quotation rather than a hand. */
const FEWEST_BLOCKS = 3;
/** Keeps the search linear. The cuts that this forces lie inside a hand, where they do no harm. */
const MOST_BLOCKS = 400;
/** The 95% bound on the log-likelihood ratio of a change point's place (Siegmund 1988). */
const CONFIDENCE = 3.68;
/** A series may be constant. */
const LEAST_NOISE = 1e-6;

/** The blocks from `from` up to `to`. */
export interface BlockRange {
  from: number;
  to: number;
}

/**
 * Optimal partitioning (Jackson et al. 2005): cuts series of unit variance where their means shift, at a
 * `penalty` in log-likelihood for each cut.
 */
export function partition(series: number[][], penalty: number): BlockRange[] {
  const { length } = series[0];
  const totals = series.map((values) => {
    let total = 0;
    return Float64Array.from([0, ...values], (value) => (total += value));
  });
  const best = new Float64Array(length + 1).fill(-Infinity, 1);
  const lastCut = new Int32Array(length + 1);
  for (let to = FEWEST_BLOCKS; to <= length; to++) {
    for (let from = Math.max(0, to - MOST_BLOCKS); from <= to - FEWEST_BLOCKS; from++) {
      let squares = 0;
      for (const total of totals) squares += (total[to] - total[from]) ** 2;
      const likelihood = best[from] + squares / (to - from) / 2 - penalty;
      if (likelihood > best[to]) [best[to], lastCut[to]] = [likelihood, from];
    }
  }
  const spans: BlockRange[] = [];
  for (let to = length; to > 0; to = lastCut[to]) spans.push({ from: lastCut[to], to });
  return spans.reverse();
}

/** The variance about the local mean, from successive differences, which a shift hardly touches. */
export function noiseOf(values: number[]): number {
  const squares = values.slice(1).map((value, i) => (value - values[i]) ** 2);
  return LEAST_NOISE + sum(squares) / Math.max(1, squares.length) / 2;
}

/** The first and last places at which the cut between two spans fits the series about as well. */
export function plausibleCuts(
  { values, noise }: { values: number[]; noise: number },
  before: BlockRange,
  after: BlockRange,
): [number, number] {
  const [first, second] = [before, after].map(({ from, to }) => mean(values.slice(from, to)));
  const likelihoods = [0];
  for (const value of values.slice(before.from, after.to))
    likelihoods.push(likelihoods.at(-1)! + ((value - second) ** 2 - (value - first) ** 2) / noise / 2);
  const least = likelihoods[after.from - before.from] - CONFIDENCE;
  const places = range(likelihoods.length).filter((place) => likelihoods[place] >= least);
  return [before.from + places[0], before.from + places.at(-1)!];
}

export function lengthOf(spans: BlockRange[]): number {
  return sum(spans.map(({ from, to }) => to - from));
}
