import type { Settings } from '../../options/settings.ts';
import type { Calibration } from './calibration.ts';
import type { KnownWords } from './familiarity.ts';
import type { Stack } from './stack-scorer.ts';
import type { StoredLexicon } from './stored-lexicon.ts';

/** Everything needed to answer, as plain data and typed arrays. It holds no text. */
export interface Model {
  method: string;
  settings: Settings;
  seed: number;
  authors: string[];
  /** Null in a fold, whose model is used with the lexicon of its tokens. */
  lexicon: StoredLexicon | null;
  /** What each estimator learned. A method that is no stack has one. */
  parts: FittedPart[];
  stack: Stack | null;
  calibration: Calibration;
  knownWords: KnownWords;
}

export interface FittedPart {
  estimator: string;
  parameters: unknown;
}

/** `author` is the leader with confidence; `none` is a text unlike every candidate. */
export type Verdict = 'author' | 'unsure' | 'none' | 'too-short';

export interface Attribution {
  verdict: Verdict;
  words: number;
  /** Every author, best first; empty only for a text without words. `score` is the method's own number. */
  ranking: { author: string; probability: number; score: number }[];
  /** How the model did on held-out passages nearest in length; null if the corpus was too small to tell. */
  record: { words: number; trials: number; right: number; sameWork: boolean } | null;
}

/** Why one author scores above another. The weights and `rest` add up to `difference`. */
export interface Evidence {
  /** Token i is `text.slice(starts[i], ends[i])`, so no span cuts a word or a conjunct. */
  starts: Int32Array;
  ends: Int32Array;
  /** Positive for the first author, negative for the second. */
  weights: Float64Array;
  /** What belongs to no token, such as a prior. */
  rest: number;
  difference: number;
  /** The weightiest words on each side, lower-cased, from most for the first author to most for the second. */
  tellingWords: { word: string; weight: number; count: number }[];
}
