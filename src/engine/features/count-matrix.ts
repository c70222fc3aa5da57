import { mapLazily, sum } from '../numeric/arrays.ts';
import { RowCounter, boundOf, sumRows, type SparseRows } from '../numeric/sparse-rows.ts';
import type { Analyzer } from '../text/analyzers.ts';
import { NgramIndex } from './ngram-index.ts';

/** Every feature's count in each text. Tables and profiles are cut from it, so a new setting counts nothing. */
export interface CountMatrix {
  /** A row for each text, a column for each feature. A row's columns come in order of first appearance. */
  rows: SparseRows;
  /** Each text's number of words or n-grams. */
  totals: number[];
  /** Every feature's id is below this. */
  size: number;
  name(feature: number): string;
  /** The features in the order of their spelling, which breaks ties whatever the order of the texts. */
  alphabetical(features: number[]): number[];
}

/** The n-grams from `shortest` to `n` symbols long. Texts counted with one `index` share their columns. */
export interface Ngrams {
  n: number;
  shortest?: number;
  index?: NgramIndex;
  /** Spares many small counts against a large index from each growing a counter to its size. */
  counter?: RowCounter;
}

/** Counts what an analyzer reads, a text at a time. A column is a symbol or, with `ngrams`, an id in their index. */
export function countMatrix<Text>(
  texts: Iterable<Text>,
  analyzer: Analyzer<Text>,
  ngrams?: Ngrams,
): CountMatrix {
  return countGroups(
    mapLazily(texts, (text) => [text]),
    analyzer,
    ngrams,
  );
}

/** As `countMatrix` and then `poolRows`, without a row for each text on the way. */
export function countGroups<Text>(
  groups: Iterable<Text[]>,
  analyzer: Analyzer<Text>,
  ngrams?: Ngrams,
): CountMatrix {
  const counter = ngrams?.counter ?? new RowCounter();
  const grams = ngrams && { shortest: ngrams.n, index: new NgramIndex(), ...ngrams };
  const totals = Array.from(groups, (texts) => {
    let total = 0;
    for (const text of texts) {
      const symbols = analyzer.symbols(text);
      total += grams ? countNgrams(symbols, grams, counter) : counter.addAll(symbols);
    }
    counter.endRow();
    return total;
  });
  const rows = counter.finish();
  const size = grams?.index.size ?? boundOf(rows.columns);
  return { rows, totals, size, ...namesOf(analyzer, grams?.index) };
}

/** A row for each group of rows, such as an author's works. No n-gram spans two texts. */
export function poolRows(counts: CountMatrix, groups: readonly number[][]): CountMatrix {
  const totals = groups.map((group) => sum(group.map((row) => counts.totals[row])));
  return { ...counts, rows: sumRows(counts.rows, groups), totals };
}

/** Counts each feature as its entry in `replacements`, and drops from the totals those replaced by -1. */
export function poolColumns(counts: CountMatrix, replacements: Int32Array): CountMatrix {
  const { starts, columns, values } = counts.rows;
  const counter = new RowCounter();
  const totals = counts.totals.map((total, row) => {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const column = replacements[columns[entry]];
      if (column >= 0) counter.add(column, values[entry]);
      else total -= values[entry];
    }
    counter.endRow();
    return total;
  });
  const rows = counter.finish();
  return { ...counts, rows, totals, size: boundOf(rows.columns) };
}

function countNgrams(
  symbols: Int32Array,
  { n, shortest, index }: Required<Omit<Ngrams, 'counter'>>,
  counter: RowCounter,
): number {
  if (shortest === n) return counter.addAll(index.addAll(symbols, n));
  const longest = index.walk(symbols, n);
  const { suffixes } = index;
  let total = 0;
  for (let i = 0; i < longest.length; i++) {
    for (let order = Math.min(i + 1, n), gram = longest[i]; order >= shortest; order--, total++) {
      counter.add(gram);
      gram = suffixes[gram];
    }
  }
  return total;
}

function namesOf<Text>(
  analyzer: Analyzer<Text>,
  index?: NgramIndex,
): Pick<CountMatrix, 'name' | 'alphabetical'> {
  const name = (feature: number): string => analyzer.spell(index?.symbols(feature) ?? [feature]);
  if (index && analyzer.hasSortedSymbols)
    return { name, alphabetical: (grams) => grams.toSorted((a, b) => index.compare(a, b)) };
  return {
    name,
    alphabetical: (features) =>
      features
        .map((feature) => ({ feature, spelling: name(feature) }))
        .sort((a, b) => (a.spelling < b.spelling ? -1 : 1))
        .map(({ feature }) => feature),
  };
}
