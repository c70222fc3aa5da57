import { notice } from '../../../notice.ts';
import { CLEANING } from '../../../options/features.ts';
import type { DeclaredSettings } from '../../../options/settings.ts';
import { textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { countGroups } from '../../features/count-matrix.ts';
import { PairIndex } from '../../numeric/pair-index.ts';
import { sum } from '../../numeric/arrays.ts';
import { RowCounter, transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import { NEVER } from '../../selection/estimator.ts';
import { forEachPiece, numberPairs } from './word-pairs.ts';
import { paperAnalyzer, readingOf, type PaperReading } from './paper-analyzer.ts';

export type PaperSettings = PaperReading & { prior: 'documents' | 'uniform' };

export const PAPER_SETTINGS: DeclaredSettings<PaperSettings> = {
  prior: {
    kind: 'choice',
    label: notice('Prior'),
    initial: 'documents',
    choices: [
      { value: 'documents', label: notice('Share of the training documents') },
      { value: 'uniform', label: notice('Equal for all authors') },
    ],
  },
  romanised: {
    kind: 'flag',
    label: notice('The corpus is romanised Bengali'),
    help: notice('Keeps case and colons, which carry meaning in the paper’s scheme.'),
    initial: false,
  },
  joinHyphens: { kind: 'flag', label: CLEANING.joinHyphens.label, initial: false },
};

/** The tables of Anisuzzaman and Salam (2018): a row for each word or pair, a column for each author. */
export interface PaperCounts extends PaperReading {
  words: SparseRows;
  pairs: SparseRows;
  /** The stored PairIndex that numbers the rows of `pairs`. */
  pairKeys: Int32Array;
  logPriors: number[];
  /** N(c) */
  wordTotals: number[];
  /** V(c) */
  vocabularySizes: number[];
}

export function countAsPublished(set: TrainingSet, settings: PaperSettings, withPairs: boolean): PaperCounts {
  const reading = readingOf(set, settings);
  const analyzer = paperAnalyzer(set.lexicon, reading);
  const texts = textsByAuthor(set).map((own) => own.map(({ tokens }) => analyzer.symbols(tokens)));
  const {
    rows: words,
    totals,
    size,
  } = countGroups(texts, { ...analyzer, symbols: (own: Int32Array) => own });
  // About half the pairs of a corpus are distinct.
  const index = new PairIndex(
    undefined,
    withPairs ? { room: Math.ceil(0.4 * sum(totals)), batched: true } : {},
  );
  const counter = new RowCounter();
  for (const own of withPairs ? texts : []) {
    for (const text of own)
      forEachPiece(text, (piece) => counter.addAll(numberPairs(piece, index, true), index.size));
    counter.endRow();
  }
  const pairs = counter.finish();

  // A fold can cut one document in pieces, and it still counts once.
  const shares = textsByAuthor(set)
    .map((own) => new Set(own.map(({ document }) => document)).size)
    .map((documents) => (settings.prior === 'uniform' ? Math.min(documents, 1) : documents));
  const allShares = sum(shares);
  return {
    ...reading,
    words: transpose(words, size),
    pairs: transpose(pairs, index.size),
    pairKeys: index.toStored(),
    logPriors: shares.map((share) => (share > 0 ? Math.log(share / allShares) : NEVER)),
    wordTotals: totals,
    vocabularySizes: totals.map((_, author) => words.starts[author + 1] - words.starts[author]),
  };
}
