import { dot, range } from '../numeric/arrays.ts';
import { rowOf, sumColumns, type SparseRows } from '../numeric/sparse-rows.ts';
import { wordAnalyzer } from '../text/analyzers.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { countMatrix } from './count-matrix.ts';

/** What each text is about: a row of tf-idf at unit length. All words count, as a subject's own are soon among the commonest. */
export function keywordRows(lexicon: Lexicon, texts: readonly Tokens[]): SparseRows {
  const { rows, size } = countMatrix(texts, wordAnalyzer(lexicon));
  const users = sumColumns(rows, size, 'rows');
  for (const text of range(texts.length)) {
    const { columns, values } = rowOf(rows, text);
    for (let i = 0; i < values.length; i++) values[i] *= Math.log(texts.length / users[columns[i]]);
    const length = Math.sqrt(dot(values, values)) || 1;
    for (let i = 0; i < values.length; i++) values[i] /= length;
  }
  return rows;
}
