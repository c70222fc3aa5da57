// What a text is about, by tf-idf. All words count, as a subject's own are soon among a corpus's commonest.
import { dot, range } from '../numeric/arrays.ts';
import {
  addRow,
  boundOf,
  dotRow,
  rowCount,
  rowOf,
  sumColumns,
  type SparseRow,
  type SparseRows,
} from '../numeric/sparse-rows.ts';
import { wordAnalyzer } from '../text/analyzers.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { countMatrix } from './count-matrix.ts';

/** A row of unit length for each text. */
export function keywordRows(lexicon: Lexicon, texts: readonly Tokens[]): SparseRows {
  const { rows, size } = countMatrix(texts, wordAnalyzer(lexicon));
  const users = sumColumns(rows, size, 'rows');
  for (const text of range(texts.length)) weighKeywords(rowOf(rows, text), users, texts.length);
  return rows;
}

/** Turns counts of words into weights, in place. Each word has so many `users` among the texts; a new one has one. */
export function weighKeywords({ columns, values }: SparseRow, users: ArrayLike<number>, texts: number): void {
  for (let i = 0; i < values.length; i++)
    values[i] *= Math.log(texts / ((columns[i] < users.length && users[columns[i]]) || 1));
  toUnitLength(values);
}

export function toUnitLength(values: Float32Array): void {
  const length = Math.sqrt(dot(values, values)) || 1;
  for (let i = 0; i < values.length; i++) values[i] /= length;
}

/** Of rows of unit length, with 0 for a row and itself. */
export function cosinesOf(rows: SparseRows): Float32Array[] {
  const dense = new Float64Array(boundOf(rows.columns));
  const cosines = range(rowCount(rows)).map(() => new Float32Array(rowCount(rows)));
  cosines.forEach((own, row) => {
    addRow(rows, row, dense);
    for (let other = 0; other < row; other++) own[other] = cosines[other][row] = dotRow(rows, other, dense);
    addRow(rows, row, dense, -1);
  });
  return cosines;
}
