import type { Settings } from '../../options/settings.ts';
import type { Unmasked } from '../methods/style-only.ts';
import type { RegisterName } from '../text/register.ts';
import type { Calibration } from './calibration.ts';
import type { KnownWords } from './familiarity.ts';
import type { KnownTexts } from './open-set/known-texts.ts';
import type { Margins } from './open-set/margins.ts';
import type { TypicalProfiles } from './open-set/typicality.ts';
import type { Stack } from './stack-scorer.ts';
import type { StoredLexicon } from './stored-lexicon.ts';

/** Everything needed to answer, as plain data and typed arrays. It holds no text. */
export interface Model {
  method: string;
  settings: Settings;
  seed: number;
  /** The candidates. */
  authors: string[];
  /** How many more writers it knows, who are never named. They follow the candidates in every list by author. */
  otherWriters: number;
  /** Null in a fold, whose model is used with the lexicon of its tokens. */
  lexicon: StoredLexicon | null;
  unmasked: Unmasked;
  /** What each estimator learned. A method that is no stack has one. */
  parts: FittedPart[];
  stack: Stack | null;
  calibration: Calibration;
  knownWords: KnownWords;
  /** Null in a model of format version 1. */
  openSet: OpenSet | null;
}

/** What tells the leader's own text from an outsider's, or from another kind of text. */
export interface OpenSet {
  margins: Margins[];
  /** The logarithm of all the training text over that of the folds on which the margins were measured. */
  textLacking: number;
  /** Null in a model of format version 2. */
  known: KnownTexts | null;
  /** Null in a model that is soon replaced or only ranks. */
  profiles: TypicalProfiles | null;
  /** What `measureRegisters` gave. */
  registers: number[][];
}

export interface FittedPart {
  estimator: string;
  parameters: unknown;
}

/** `author` is a leader at 90% or more overall; `none` is a text that is likelier by someone else than by a candidate. */
export type Verdict = 'author' | 'unsure' | 'none' | 'too-short';

/** Why the verdict is not `author`. They explain the probabilities, and decide nothing. */
export type Reason =
  | 'few-words'
  | 'other-language'
  | 'untested'
  | 'register'
  | 'unlike-leader'
  | 'same-subject'
  | 'close-rival'
  | 'old-model'
  | 'other-writer'
  | 'outsider-possible';

/** What would do most to settle the question. */
export type Remedy = 'longer-text' | 'like-texts' | 'even-texts' | 'other-writers' | 'more-works' | 'retrain';

export interface Attribution {
  verdict: Verdict;
  /** The weightiest first. Empty for the verdict `author`, which needs no remedy either. */
  reasons: Reason[];
  remedy: Remedy | null;
  /** The probability that no candidate wrote the text. Null if the model is too old to tell. */
  someoneElse: number | null;
  /** Of a Bengali text that shows one. */
  register: RegisterName | null;
  words: number;
  /**
   * Every author, best first; empty only for a text without words. The probabilities suppose that one of them wrote it.
   * `score` is the method's own number.
   */
  ranking: { author: string; probability: number; score: number }[];
  /** How the model did on held-out passages nearest in length; null if it was tried on none like this text. */
  record: { words: number; trials: number; right: number; sameWork: boolean; otherWriters: number } | null;
}

/** Why one author scores above another. The weights and `rest` add up to `difference`. */
export interface Evidence {
  /** Token i is `text.slice(starts[i], ends[i])`, so no span cuts a word or a conjunct. */
  starts: Int32Array;
  ends: Int32Array;
  /** Positive for the first author, negative for the second. */
  weights: Float64Array;
  /** 1 for each token that “style only” hid from the model. Its weight is that of a gap in that place. */
  masked: Uint8Array;
  /** Whether the model read quotes, dashes and blanks as they were typed. Blanks are then tokens too. */
  asTyped: boolean;
  /** What belongs to no token, such as a prior. */
  rest: number;
  difference: number;
  /** The weightiest words on each side, lower-cased, from most for the first author to most for the second. As typed, marks too. */
  tellingWords: { word: string; weight: number; count: number }[];
}
