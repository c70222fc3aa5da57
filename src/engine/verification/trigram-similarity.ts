import { countMatrix } from '../features/count-matrix.ts';
import { NgramIndex } from '../features/ngram-index.ts';
import { concatenate, dot } from '../numeric/arrays.ts';
import { addRow, RowCounter } from '../numeric/sparse-rows.ts';
import { characterAnalyzer } from '../text/analyzers.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { oncePerSide, type Pair } from './verifier.ts';

/** The cosine of the two sides' character 3-gram counts, and |X ∩ Y| / min(|X|, |Y|) of their sets. */
export function trigramSimilarities(lexicon: Lexicon, pairs: Pair[]): number[][] {
  const index = new NgramIndex();
  const counter = new RowCounter();
  const countsOf = oncePerSide((side) => {
    const { rows } = countMatrix([concatenate(side)], characterAnalyzer(lexicon), { n: 3, index, counter });
    return { ...rows, norm: Math.sqrt(dot(rows.values, rows.values)) };
  });
  const counted = pairs.map(({ known, questioned }) => [countsOf(known), countsOf(questioned)]);
  const dense = new Float64Array(index.size);
  return counted.map(([x, y]) => {
    addRow(x, 0, dense);
    let product = 0;
    let shared = 0;
    for (let entry = 0; entry < y.columns.length; entry++) {
      product += y.values[entry] * dense[y.columns[entry]];
      if (dense[y.columns[entry]] > 0) shared++;
    }
    addRow(x, 0, dense, -1);
    if (shared === 0) return [0, 0];
    return [product / (x.norm * y.norm), shared / Math.min(x.values.length, y.values.length)];
  });
}
