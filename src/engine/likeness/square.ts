// Symmetric matrices with a row and a column for each text.
import { groupBy, range } from '../numeric/arrays.ts';

/** The rows are views of one buffer. */
export type Square = Float32Array[];

/** For each text, the number of a set of texts with a common subject, such as an assignment, or NO_STRATUM. */
export type Strata = readonly number[];
export const NO_STRATUM = -1;

/** The mean of fewer texts is mostly their writers' own style, which would be taken out with it. */
export const FEWEST_IN_A_STRATUM = 3;

/** Two matrices of so many rows take a gigabyte. */
export const MOST_TEXTS = 12_000;

export function squareOf(size: number): Square {
  const cells = new Float32Array(size * size);
  return range(size).map((row) => cells.subarray(row * size, (row + 1) * size));
}

export function addScaledSquare(target: Square, scale: number, source: Square): void {
  target.forEach((row, i) => addScaledRow(row, scale, source[i]));
}

/** Numbers the values that enough texts have. */
export function strataOf(values: readonly (string | number | null)[]): Strata {
  const strata = values.map(() => NO_STRATUM);
  [...groupBy(values.keys(), (text) => values[text])]
    .filter(([value, texts]) => value !== null && texts.length >= FEWEST_IN_A_STRATUM)
    .forEach(([, texts], stratum) => texts.forEach((text) => (strata[text] = stratum)));
  return strata;
}

export function shareStratum(strata: Strata | undefined, first: number, second: number): boolean {
  return !!strata && strata[first] === strata[second] && strata[first] !== NO_STRATUM;
}

/** Turns cosines into those of the points less their stratum's mean: the centring of kernel PCA, by blocks. */
export function centreWithin(cosines: Square, strata?: Strata): void {
  if (!strata) return;
  const members = groupBy(strata.keys(), (text) => strata[text]);
  members.delete(NO_STRATUM);
  const means = new Float32Array(cosines.length);
  for (const texts of members.values()) {
    for (const row of cosines) centreCells(row, texts);
    means.fill(0);
    for (const text of texts) addScaledRow(means, 1 / texts.length, cosines[text]);
    for (const text of texts) addScaledRow(cosines[text], -1, means);
  }
  const shrinks = cosines.map((row, i) => (row[i] > 1e-6 ? 1 / Math.sqrt(row[i]) : 0));
  cosines.forEach((row, i) => scaleCells(row, shrinks[i], shrinks));
}

/** The mean and standard deviation of the pairs that `counts`. */
export function momentsOf(
  square: Square,
  counts: (first: number, second: number) => boolean,
): { pairs: number; mean: number; deviation: number } {
  let [pairs, total, squares] = [0, 0, 0];
  for (let i = 1; i < square.length; i++)
    for (let j = 0, row = square[i]; j < i; j++) {
      if (!counts(i, j)) continue;
      pairs++;
      total += row[j];
      squares += row[j] * row[j];
    }
  const mean = total / (pairs || 1);
  return { pairs, mean, deviation: Math.sqrt(Math.max(0, squares / (pairs || 1) - mean * mean)) };
}

/** The standard deviation of the pairs across strata, or of all if there is but one. */
export function spreadOf(square: Square, strata?: Strata): number {
  const across = momentsOf(square, (i, j) => !shareStratum(strata, i, j));
  return (across.pairs > 0 ? across : momentsOf(square, () => true)).deviation;
}

function addScaledRow(target: Float32Array, scale: number, source: Float32Array): void {
  for (let i = 0; i < target.length; i++) target[i] += scale * source[i];
}

function centreCells(row: Float32Array, cells: number[]): void {
  let total = 0;
  for (let i = 0; i < cells.length; i++) total += row[cells[i]];
  for (let i = 0; i < cells.length; i++) row[cells[i]] -= total / cells.length;
}

function scaleCells(row: Float32Array, scale: number, scales: number[]): void {
  for (let i = 0; i < row.length; i++) row[i] *= scale * scales[i];
}
