import { countMatrix, type CountMatrix } from '../features/count-matrix.ts';
import { NgramIndex } from '../features/ngram-index.ts';
import { placesOf, selectFeatures } from '../features/select-features.ts';
import { range } from '../numeric/arrays.ts';
import { addRow, RowCounter, type SparseRows } from '../numeric/sparse-rows.ts';
import type { Analyzer } from '../text/analyzers.ts';
import type { Tokens } from '../text/tokens.ts';

export interface WeighedFeature {
  kind: 'characters' | 'words' | 'grammar';
  text: string;
  /** Its part of the similarity; above 0 it speaks for one author. */
  weight: number;
  /** Occurrences in each side. */
  known: number;
  questioned: number;
}

export interface StyleAnalyzer extends Analyzer {
  kind: WeighedFeature['kind'];
}

export interface NgramChoice {
  /** The shortest and the longest n-gram. */
  orders: [number, number];
  index?: NgramIndex;
  select(counts: CountMatrix): Int32Array;
}

/** Keeps the `top` that the most passages have. */
export function commonest(top: number, fewestRows = 2): NgramChoice['select'] {
  return (counts) => selectFeatures(counts, { top, fewestRows, rankBy: 'rows' });
}

const FEATURES_EXPLAINED = 15;

/** The commonest n-grams of some passages, counted in those and in any other. */
export class NgramTable {
  /** Counts, a row for each passage. */
  readonly rows: SparseRows;
  readonly size: number;
  private readonly index: NgramIndex;
  private readonly counter = new RowCounter();
  private readonly gramOfFeature: Int32Array;
  private readonly featureOfGram: Int32Array;
  private readonly rowOfPassage: Map<Tokens, number>;
  private readonly counted = new WeakMap<Tokens, SparseRows>();

  constructor(
    readonly analyzer: StyleAnalyzer,
    readonly passages: Tokens[],
    private readonly choice: NgramChoice,
  ) {
    this.index = choice.index ?? new NgramIndex();
    const all = this.countGrams(passages);
    this.gramOfFeature = choice.select(all);
    this.size = this.gramOfFeature.length;
    this.featureOfGram = placesOf(this.gramOfFeature, all.size);
    this.rows = keepColumns(all.rows, this.featureOfGram);
    this.rowOfPassage = new Map(passages.map((passage, row) => [passage, row]));
    passages.forEach((passage, row) => this.counted.set(passage, viewOfRow(this.rows, row)));
  }

  rowOf(passage: Tokens): number | undefined {
    return this.rowOfPassage.get(passage);
  }

  /** A passage's counts, as a table of one row. */
  count(passage: Tokens): SparseRows {
    if (!this.counted.has(passage))
      this.counted.set(
        passage,
        keepColumns(this.countGrams([passage], this.counter).rows, this.featureOfGram),
      );
    return this.counted.get(passage)!;
  }

  /** Each feature's count in a whole side. */
  totals(side: Tokens[]): Float64Array {
    const totals = new Float64Array(this.size);
    for (const passage of side) addRow(this.count(passage), 0, totals);
    return totals;
  }

  symbolsOf(feature: number): number[] {
    return this.index.symbols(this.gramOfFeature[feature]);
  }

  /** The features with the highest and the lowest weights, of those that the pair has. */
  weighMost(weights: ArrayLike<number>, pair: Record<'known' | 'questioned', Tokens[]>): WeighedFeature[] {
    const [known, questioned] = [this.totals(pair.known), this.totals(pair.questioned)];
    const ranked = (sign: number): number[] =>
      range(this.size)
        .filter((feature) => sign * weights[feature] > 0 && known[feature] + questioned[feature] > 0)
        .sort((a, b) => sign * (weights[b] - weights[a]))
        .slice(0, FEATURES_EXPLAINED);
    return [...ranked(1), ...ranked(-1)].map((feature) => ({
      kind: this.analyzer.kind,
      text: this.analyzer.spell(this.symbolsOf(feature)),
      weight: weights[feature],
      known: known[feature],
      questioned: questioned[feature],
    }));
  }

  private countGrams(passages: Tokens[], counter?: RowCounter): CountMatrix {
    const [shortest, n] = this.choice.orders;
    return countMatrix(passages, this.analyzer, { n, shortest, index: this.index, counter });
  }
}

/** Renumbers the columns in place, and drops those that have no new number. */
function keepColumns({ starts, columns, values }: SparseRows, renumbered: Int32Array): SparseRows {
  let kept = 0;
  for (let row = 1, entry = 0; row < starts.length; row++) {
    for (; entry < starts[row]; entry++) {
      if (columns[entry] >= renumbered.length || renumbered[columns[entry]] < 0) continue;
      columns[kept] = renumbered[columns[entry]];
      values[kept++] = values[entry];
    }
    starts[row] = kept;
  }
  return { starts, columns: columns.slice(0, kept), values: values.slice(0, kept) };
}

function viewOfRow({ starts, columns, values }: SparseRows, row: number): SparseRows {
  const [start, end] = [starts[row], starts[row + 1]];
  return {
    starts: Int32Array.of(0, end - start),
    columns: columns.subarray(start, end),
    values: values.subarray(start, end),
  };
}
