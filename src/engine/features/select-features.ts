import { kthLargest } from '../numeric/select.ts';
import type { CountMatrix } from './count-matrix.ts';

export interface Selection {
  /** How many to keep. A shorter list is the start of a longer one. */
  top: number;
  /** The least document frequency: how many rows must have a feature. */
  fewestRows?: number;
  /**
   * By their count in all rows together, ties in alphabetical order, as in stylo; or by document frequency,
   * ties in order of first appearance.
   */
  rankBy?: 'count' | 'rows';
  /** The features to choose from, in place of all. They keep this order, and need not occur. */
  among?: readonly number[];
  isStopped?(feature: number): boolean;
}

/** The features worth keeping, best first. */
export function selectFeatures(
  counts: CountMatrix,
  { top, fewestRows = 1, rankBy = 'count', among, isStopped }: Selection,
): Int32Array {
  const { columns, values } = counts.rows;
  const occurrences = new Float64Array(counts.size);
  const rows = new Float64Array(counts.size);
  const met: number[] = [];
  for (let entry = 0; entry < columns.length; entry++) {
    occurrences[columns[entry]] += values[entry];
    if (rows[columns[entry]]++ === 0) met.push(columns[entry]);
  }
  const isLeftOut = (feature: number): boolean => (rows[feature] ?? 0) < fewestRows || !!isStopped?.(feature);
  if (among) return Int32Array.from(among.filter((feature) => !isLeftOut(feature)).slice(0, top));
  const merits = (rankBy === 'count' ? occurrences : rows).map((merit, i) => (isLeftOut(i) ? 0 : merit));
  const least = top < counts.size ? Math.max(1, kthLargest(merits.slice(), top)) : 1;
  const candidates = met.filter((feature) => merits[feature] >= least);
  const tied = rankBy === 'count' ? counts.alphabetical(candidates) : candidates;
  return Int32Array.from(tied.sort((a, b) => merits[b] - merits[a]).slice(0, top));
}

/** Culling as in stylo: the document frequency that is this percentage of the rows. */
export function rowsToSurviveCulling({ totals }: CountMatrix, percentage: number): number {
  return (percentage * totals.length) / 100;
}

/** By id below `size`: its place in `features`, or -1. */
export function placesOf(features: Int32Array, size: number): Int32Array {
  const places = new Int32Array(size).fill(-1);
  for (let place = 0; place < features.length; place++) places[features[place]] = place;
  return places;
}
