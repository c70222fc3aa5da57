import { placesAbove, kthLargest } from '../numeric/select.ts';
import { sumColumns } from '../numeric/sparse-rows.ts';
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
export function selectFeatures(counts: CountMatrix, selection: Selection): Int32Array {
  const { top, fewestRows = 1, rankBy = 'count', among, isStopped = () => false } = selection;
  if (among) {
    const rows = sumColumns(counts.rows, counts.size, 'rows');
    const kept = among.filter((feature) => (rows[feature] ?? 0) >= fewestRows && !isStopped(feature));
    return Int32Array.from(kept.slice(0, top));
  }
  const merits = sumColumns(counts.rows, counts.size, rankBy);
  if (fewestRows > 1) {
    const rows = rankBy === 'rows' ? merits : sumColumns(counts.rows, counts.size, 'rows');
    for (let i = 0; i < merits.length; i++) if (rows[i] < fewestRows) merits[i] = 0;
  }
  // There are millions of word pairs, so only the best are asked whether they are stopped.
  for (let wanted = selection.isStopped ? 4 * top : top; ; wanted *= 4) {
    const least = Math.max(1, meritAtCut(merits, wanted));
    const candidates = featuresFrom(counts, merits, least).filter((feature) => !isStopped(feature));
    if (candidates.length < top && least > 1) continue;
    const tied = rankBy === 'count' ? counts.alphabetical(candidates) : candidates;
    return Int32Array.from(tied.sort((a, b) => merits[b] - merits[a]).slice(0, top));
  }
}

/** The features in their order, less the `count` most frequent of them. */
export function withoutCommonest(counts: CountMatrix, features: Int32Array, count: number): Int32Array {
  if (count === 0) return features;
  const uses = sumColumns(counts.rows, counts.size, 'count');
  const commonest = new Set(features.toSorted((a, b) => (uses[b] ?? 0) - (uses[a] ?? 0)).subarray(0, count));
  return features.filter((feature) => !commonest.has(feature));
}

/** The ids of at most `top` of the greatest positive merits, in rising order. All that tie at the cut are left out. */
export function topFeatures(merits: Int32Array | Float32Array | Float64Array, top: number): Int32Array {
  return placesAbove(merits, meritAtCut(merits, top + 1));
}

/** That of the last of the `top`, or 0 if there are fewer. */
export function meritAtCut(merits: Int32Array | Float32Array | Float64Array, top: number): number {
  let positive = 0;
  for (let id = 0; id < merits.length; id++) positive += +(merits[id] > 0);
  return positive < top ? 0 : kthLargest(merits.slice(), top);
}

/** Those of at least that merit, in order of first appearance. */
function featuresFrom({ rows: { columns } }: CountMatrix, merits: Float64Array, least: number): number[] {
  const isWanted = new Uint8Array(merits.length);
  for (let i = 0; i < merits.length; i++) if (merits[i] >= least) isWanted[i] = 1;
  const features: number[] = [];
  for (let entry = 0; entry < columns.length; entry++) {
    if (isWanted[columns[entry]] === 0) continue;
    isWanted[columns[entry]] = 0;
    features.push(columns[entry]);
  }
  return features;
}

/** Culling as in stylo: the document frequency that is this percentage of the rows. */
export function rowsToSurviveCulling({ totals }: CountMatrix, percentage: number): number {
  return (percentage * totals.length) / 100;
}

/** By id below `size`: its place in `features`, counted from `first`, or -1. */
export function placesOf(features: Int32Array, size: number, first = 0): Int32Array {
  const places = new Int32Array(size).fill(-1);
  for (let place = 0; place < features.length; place++) places[features[place]] = first + place;
  return places;
}
