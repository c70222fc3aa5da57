import { range, sum } from '../numeric/arrays.ts';
import { Random } from '../numeric/random.ts';
import { percentiles, resampleWorks, type Interval, type Truth } from './intervals.ts';

/** A method's accuracy minus the first method's, on the same texts. */
export interface Difference {
  accuracy: number;
  interval: Interval | null;
  /** Two-sided, and adjusted by Holm's rule for the number of methods compared. */
  p: number;
}

/** With this many works or fewer on which two methods differ, every swap is tried. */
const MOST_EXACT = 14;
const SWAPS = 9999;

/** A paired permutation test of each rival against `first`: the two methods' answers are swapped on whole works. */
export function pairedTests(truth: Truth, first: number[], rivals: number[][], seed: number): Difference[] {
  const differences = rivals.map((rival) => {
    const leads = Array<number>(truth.workCount).fill(0);
    const sizes = [...leads];
    truth.authors.forEach((author, i) => {
      leads[truth.works[i]] += Number(rival[i] === author) - Number(first[i] === author);
      sizes[truth.works[i]]++;
    });
    const lead = (draws: Int32Array): number => weigh(leads, draws) / weigh(sizes, draws);
    return {
      accuracy: sum(leads) / sum(sizes),
      interval: truth.workCount < 2 ? null : percentiles(resampleWorks(truth.workCount, seed, lead)),
      p: permutationTest(leads.filter(Boolean), new Random(seed)),
    };
  });
  let floor = 0;
  for (const [rank, difference] of differences.toSorted((a, b) => a.p - b.p).entries())
    difference.p = floor = Math.min(1, Math.max(floor, difference.p * (differences.length - rank)));
  return differences;
}

/** The share of sign patterns under which the total lead is as large as the one seen. */
function permutationTest(leads: number[], random: Random): number {
  const seen = Math.abs(sum(leads));
  const asLarge = (patterns: number, swaps: (pattern: number, work: number) => boolean): number =>
    range(patterns).filter(
      (pattern) =>
        Math.abs(leads.reduce((total, lead, i) => total + (swaps(pattern, i) ? -lead : lead), 0)) >= seen,
    ).length;
  return leads.length <= MOST_EXACT
    ? asLarge(2 ** leads.length, (pattern, work) => ((pattern >> work) & 1) === 1) / 2 ** leads.length
    : (asLarge(SWAPS, () => random.next() < 0.5) + 1) / (SWAPS + 1);
}

function weigh(values: number[], weights: Int32Array): number {
  return values.reduce((total, value, i) => total + value * weights[i], 0);
}
