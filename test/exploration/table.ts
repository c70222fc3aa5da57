/** Seven texts by five features. The tests' figures for it are from scikit-learn 1.9.1 and SciPy 1.17.1. */
export const TABLE = [
  [5, 1, 0, 2, 7],
  [4, 2, 1, 2, 9],
  [0, 7, 3, 1, 2],
  [1, 9, 4, 0, 2.5],
  [3, 3, 8, 6, 0],
  [2, 4, 9, 8, 1],
  [7, 0, 2, 5, 4.2],
];

export const euclidean = (rows) =>
  rows.flatMap((a) => rows.map((b) => Math.hypot(...a.map((x, i) => x - b[i]))));

export const manhattan = (rows) =>
  rows.flatMap((a) => rows.map((b) => a.reduce((total, x, i) => total + Math.abs(x - b[i]), 0)));
