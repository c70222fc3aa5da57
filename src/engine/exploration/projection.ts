import { addScaled, dot, mean, meanRow, range, sum, weightedSum } from '../numeric/arrays.ts';
import { topEigenpairs } from '../numeric/eigen.ts';

export interface ProjectedAxis {
  /** Where each text lies on the axis. */
  scores: number[];
  /** The axis's share of the variance. */
  explained: number;
}

export interface Component extends ProjectedAxis {
  /** The weight of each feature in the axis; the squares sum to 1. */
  loadings: number[];
}

/** The first principal components of a row-major table. Those past the table's rank are all zeros. */
export function principalComponents(table: ArrayLike<number>, rowCount: number, count: number): Component[] {
  const rows = splitRows(Float64Array.from(table), rowCount);
  const width = rows[0].length;
  const centre = meanRow(rows, width);
  for (const row of rows) addScaled(row, -1, centre);
  const total = sum(rows.map((row) => dot(row, row)));

  const pairs =
    total === 0
      ? []
      : topEigenpairs(width, count, (vector) => weightedSum(rows, (i) => dot(rows[i], vector), width));
  return range(count).map((i) => {
    const { value, vector } = pairs[i] ?? { value: 0 };
    if (isNegligible(value, total)) return { ...flatAxis(rowCount), loadings: range(width).fill(0) };
    return { scores: rows.map((row) => dot(row, vector)), explained: value / total, loadings: [...vector] };
  });
}

/** Classical multidimensional scaling (Torgerson 1952) of a square matrix of distances. */
export function classicalScaling(distances: ArrayLike<number>, count: number): ProjectedAxis[] {
  const size = Math.sqrt(distances.length);
  const squares = Float64Array.from(distances);
  for (let i = 0; i < squares.length; i++) squares[i] *= squares[i];
  const rows = splitRows(squares, size);
  const total = sum(squares) / (2 * size);

  const pairs = topEigenpairs(size, count, (vector) => {
    const input = centred(vector);
    return centred(Float64Array.from(rows, (row) => -dot(row, input) / 2));
  });
  // Distances that are not Euclidean give negative eigenvalues too, which make the trace too small a whole.
  const whole = Math.max(total, sum(pairs.map(({ value }) => Math.max(value, 0))));
  return range(count).map((i) => {
    const { value, vector } = pairs[i] ?? { value: 0 };
    if (isNegligible(value, total)) return flatAxis(size);
    return { scores: Array.from(vector, (entry) => entry * Math.sqrt(value)), explained: value / whole };
  });
}

function splitRows(table: Float64Array, rowCount: number): Float64Array[] {
  const width = table.length / rowCount;
  return range(rowCount).map((row) => table.subarray(row * width, (row + 1) * width));
}

function centred(vector: Float64Array): Float64Array {
  const middle = mean(vector);
  return vector.map((value) => value - middle);
}

function isNegligible(eigenvalue: number, total: number): boolean {
  return eigenvalue <= 1e-10 * total || total < 1e-20;
}

function flatAxis(size: number): ProjectedAxis {
  return { scores: range(size).fill(0), explained: 0 };
}
