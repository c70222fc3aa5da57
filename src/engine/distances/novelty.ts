// The one novelty score: is a text unlike those of a profile? Attribute asks it of an author, Verify of a reference.
import { dot, mean, range, spreadSample } from '../numeric/arrays.ts';
import { authorBaselines } from '../selection/author-baselines.ts';

/** What one window has. */
export interface Observed {
  /** Of the common features. */
  rates: Float64Array;
  /** How many of its items, such as words, the profile has never seen, and how many were to be expected. */
  unseen: number;
  expected: number;
}

/** How rates are compared. */
export interface Metric {
  /** The ranges of features that each give one distance. */
  blocks: [from: number, to: number][];
  /** By feature: its weight, if not 1. */
  precisions?: Float32Array;
}

/** How held-out windows of one length strayed from their own profile. */
export interface Baseline {
  tokens: number;
  /** For each measure of `strayingOf`: its weight in the mean of their standard scores. */
  weights: number[];
  /** By profile: the usual value of that mean. */
  usual: number[];
}

/** The mean of the windows' standard scores: 0 for a usual text. A steady difference does not grow with the length. */
export function noveltyOf(strayings: number[][], { weights, usual }: Baseline, profile: number): number {
  return mean(strayings.map((straying) => dot(straying, weights))) - usual[profile];
}

/**
 * How far a window lies from a profile, whose `centroid` holds roots of rates: the logarithms of its Hellinger
 * distance in each block, which genre moves most, and of its unseen items over those expected, which subject does.
 */
export function strayingOf(
  { rates, unseen, expected }: Observed,
  centroid: Float64Array,
  { blocks, precisions }: Metric,
): number[] {
  const distances = blocks.map(([from, to]) => {
    let total = 1e-9;
    for (let i = from; i < to; i++)
      total += (precisions ? precisions[i] : 1) * (Math.sqrt(rates[i]) - centroid[i]) ** 2;
    return Math.log(total);
  });
  return [...distances, Math.log((unseen + 1) / (expected + 1))];
}

/** From the strayings of each profile's held-out windows. */
export function baselineOf(tokens: number, byProfile: number[][][]): Baseline {
  const measures = range(byProfile.flat()[0].length).map((i) =>
    authorBaselines(byProfile.map((windows) => windows.map((straying) => -straying[i]))),
  );
  const weights = measures.map(({ deviation }) => 1 / deviation / measures.length);
  const meansOf = (profile: number): number[] => measures.map(({ means }) => -means[profile]);
  return { tokens, weights, usual: byProfile.map((_, profile) => dot(meansOf(profile), weights)) };
}

/** At most `most` windows of exactly `length` that cover a text, overlapping if they must. */
export function windowsOf(text: Int32Array, length: number, most: number): Int32Array[] {
  const count = text.length < length ? 0 : Math.ceil(text.length / length);
  return spreadSample(range(count), most).map((i) => {
    const start = Math.round((i * (text.length - length)) / Math.max(1, count - 1));
    return text.subarray(start, start + length);
  });
}
