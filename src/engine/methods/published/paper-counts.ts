import { notice } from '../../../notice.ts';
import type { DeclaredSettings } from '../../../options/settings.ts';
import { textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { countWords } from '../../features/word-counts.ts';
import { sum, totalLength } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import { transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import { NEVER } from '../../selection/estimator.ts';
import { PaperReading, isMostlyBengali } from './paper-reading.ts';

export type PaperSettings = { prior: 'documents' | 'uniform'; romanised: boolean };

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
};

/** The tables of Anisuzzaman and Salam (2018): a row for each word or pair, a column for each author. */
export interface PaperCounts {
  romanised: boolean;
  words: SparseRows;
  pairs: SparseRows;
  pairKeys: Int32Array;
  logPriors: number[];
  /** N(c) */
  wordTotals: number[];
  /** V(c) */
  vocabularySizes: number[];
}

export async function countAsPublished(
  set: TrainingSet,
  settings: PaperSettings,
  withPairs: boolean,
  run: Run,
): Promise<PaperCounts> {
  const romanised = settings.romanised || isMostlyBengali(set);
  const reading = new PaperReading(set.lexicon, romanised);
  const byAuthor = textsByAuthor(set);
  const groups = byAuthor.map((texts) => texts.map(({ tokens }) => reading.words(tokens)));
  const { words, pairs, pairKeys } = await countWords(groups, withPairs, run);

  // A fold can cut one document in pieces, and it still counts once.
  const shares = byAuthor
    .map((texts) => new Set(texts.map(({ document }) => document)).size)
    .map((documents) => (settings.prior === 'uniform' ? Math.min(documents, 1) : documents));
  const allShares = sum(shares);
  return {
    romanised,
    words: transpose(words, reading.terms.vocabulary.size),
    pairs: transpose(pairs, pairKeys.length / 2),
    pairKeys,
    logPriors: shares.map((share) => (share > 0 ? Math.log(share / allShares) : NEVER)),
    wordTotals: groups.map((texts) => totalLength(texts)),
    vocabularySizes: groups.map((_, author) => words.starts[author + 1] - words.starts[author]),
  };
}
