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
export function selectFeatures(counts: CountMatrix, selection: Selection): Int32Array {
  const { top, fewestRows = 1, rankBy = 'count', among, isStopped = () => false } = selection;
  if (among) {
    const rows = sumColumns(counts, 'rows');
    const kept = among.filter((feature) => (rows[feature] ?? 0) >= fewestRows && !isStopped(feature));
    return Int32Array.from(kept.slice(0, top));
  }
  const merits = sumColumns(counts, rankBy);
  if (fewestRows > 1) {
    const rows = rankBy === 'rows' ? merits : sumColumns(counts, 'rows');
    for (let i = 0; i < merits.length; i++) if (rows[i] < fewestRows) merits[i] = 0;
  }
  // There are millions of word pairs, so only the best are asked whether they are stopped.
  for (let wanted = selection.isStopped ? 4 * top : top; ; wanted *= 4) {
    const least = wanted < counts.size ? Math.max(1, kthLargest(merits.slice(), wanted)) : 1;
    const candidates = featuresFrom(counts, merits, least).filter((feature) => !isStopped(feature));
    if (candidates.length < top && least > 1) continue;
    const tied = rankBy === 'count' ? counts.alphabetical(candidates) : candidates;
    return Int32Array.from(tied.sort((a, b) => merits[b] - merits[a]).slice(0, top));
  }
}

function sumColumns({ rows: { columns, values }, size }: CountMatrix, of: 'count' | 'rows'): Float64Array {
  const sums = new Float64Array(size);
  for (let entry = 0; entry < columns.length; entry++)
    sums[columns[entry]] += of === 'count' ? values[entry] : 1;
  return sums;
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

/** By id below `size`: its place in `features`, or -1. */
export function placesOf(features: Int32Array, size: number): Int32Array {
  const places = new Int32Array(size).fill(-1);
  for (let place = 0; place < features.length; place++) places[features[place]] = place;
  return places;
}
