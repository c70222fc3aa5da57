import { NgramIndex } from '../features/ngram-index.ts';
import { RowCounter, type SparseRows } from '../numeric/sparse-rows.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { sum } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

/** Every feature's count in each text. Tables and profiles are cut from it, so a new setting counts nothing. */
export interface FeatureCounts {
  /** A row for each text, a column for each feature. */
  rows: SparseRows;
  /** Each text's number of words or n-grams. */
  totals: number[];
  /** Every feature's id is below this. */
  size: number;
  name(feature: number): string;
  /** The features in the order of their spelling, which breaks ties whatever the order of the texts. */
  alphabetical(features: number[]): number[];
}

/** Counts lower-cased words. A feature is a term of `lexicon.lowerCase`. */
export function countWordFeatures(lexicon: Lexicon, texts: Iterable<Tokens>): FeatureCounts {
  const terms = lexicon.lowerCase;
  return countWordIds(
    mapLazily(texts, (tokens) => terms.words(tokens)),
    terms.vocabulary,
  );
}

/** Counts texts given as ids in `vocabulary`, which may grow as they are read. */
export function countWordIds(texts: Iterable<Int32Array>, vocabulary: Vocabulary): FeatureCounts {
  return nameWords(countRows(texts), vocabulary);
}

/** Counts each word as its replacement, and drops those replaced by -1. */
export function mergeWords(
  { rows, totals }: FeatureCounts,
  replacements: Int32Array,
  vocabulary: Vocabulary,
): FeatureCounts {
  const { starts, columns, values } = rows;
  const counter = new RowCounter();
  const left = totals.map((total, row) => {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const word = replacements[columns[entry]];
      if (word >= 0) counter.add(word, values[entry]);
      else total -= values[entry];
    }
    counter.endRow();
    return total;
  });
  return nameWords({ rows: counter.finish(), totals: left }, vocabulary);
}

function nameWords(counted: Pick<FeatureCounts, 'rows' | 'totals'>, vocabulary: Vocabulary): FeatureCounts {
  const name = (term: number): string => vocabulary.name(term);
  return {
    ...counted,
    size: vocabulary.size,
    name,
    alphabetical: (features) =>
      features
        .map((feature) => ({ feature, spelling: name(feature) }))
        .sort((a, b) => (a.spelling < b.spelling ? -1 : 1))
        .map(({ feature }) => feature),
  };
}

/** Counts the n-grams of texts given as code points. A feature is an id in `index`. */
export function countCharacterGrams(
  texts: Iterable<Int32Array>,
  n: number,
  index = new NgramIndex(),
): FeatureCounts {
  const compare = (a: number, b: number): number =>
    a === b ? 0 : compare(index.first(a), index.first(b)) || index.second(a) - index.second(b);
  return {
    ...countRows(mapLazily(texts, (characters) => index.addAll(characters, n))),
    size: index.size,
    name: (gram) => String.fromCodePoint(...index.symbols(gram)),
    alphabetical: (grams) => grams.toSorted(compare),
  };
}

/** A row for each group of rows, such as an author's works. No n-gram spans two texts. */
export function poolCounts(counts: FeatureCounts, groups: readonly number[][]): FeatureCounts {
  const { starts, columns, values } = counts.rows;
  const counter = new RowCounter();
  for (const group of groups) {
    for (const row of group) {
      for (let entry = starts[row]; entry < starts[row + 1]; entry++)
        counter.add(columns[entry], values[entry]);
    }
    counter.endRow();
  }
  const totals = groups.map((group) => sum(group.map((row) => counts.totals[row])));
  return { ...counts, rows: counter.finish(), totals };
}

/** A text as it is, with no cleaning. `lexicon.characters` gives the cleaned one. */
export function codePointsOf(text: string): Int32Array {
  const codePoints = new Int32Array(text.length);
  let filled = 0;
  for (let i = 0; i < text.length; i++) if ((codePoints[filled++] = text.codePointAt(i)!) > 0xffff) i++;
  return codePoints.subarray(0, filled);
}

/** Keeps one text's characters or ids in memory at a time. */
export function* mapLazily<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}

function countRows(texts: Iterable<Int32Array>): Pick<FeatureCounts, 'rows' | 'totals'> {
  const counter = new RowCounter();
  const totals: number[] = [];
  for (const features of texts) {
    counter.addAll(features);
    counter.endRow();
    totals.push(features.length);
  }
  return { rows: counter.finish(), totals };
}
