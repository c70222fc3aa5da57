import type { Notice } from '../../notice.ts';
import type { SettingValue } from '../../options/settings.ts';
import type { Intervals } from '../selection/intervals.ts';
import type { Scores } from '../selection/metrics.ts';
import type { Difference } from '../selection/paired-test.ts';
import type { Reliability } from '../attribution/reliability.ts';
import type { Contender, Design } from './request.ts';

/** How one method did. The seconds are summed over the folds. */
export interface Outcome extends Scores, Contender {
  texts: number;
  intervals: Intervals | null;
  trainingSeconds: number;
  scoringSeconds: number;
}

/** One scored text: `length` tokens from token `start` of a document. */
export interface Trial {
  /** Index into `Evaluation.names`. */
  document: number;
  start: number;
  length: number;
  fold: number;
  author: number;
  predicted: number;
}

/** A point of a curve over words: of each scored text, or of training text for each author. */
export interface CurvePoint extends Pick<Outcome, 'texts' | 'accuracy' | 'macroF1' | 'intervals'> {
  words: number;
}

/** The first method's outcome, and all else that was asked for, as plain data. */
export interface Evaluation extends Outcome {
  design: Design;
  /** Every label, in the order of the confusion matrix. */
  authors: string[];
  /** How many folds and scored works there were, and the median words in a scored text. */
  folds: number;
  works: number;
  medianWords: number;
  /** The accuracy of a blind guess, and of always naming the author with the most scored texts. */
  chance: number;
  majority: number;
  notices: Notice[];
  /** Of the documents with an author: the corpus's, then the test corpus's. */
  names: string[];
  trials: Trial[];

  /** Test documents with a copy in the training corpus, and the accuracy on the others. */
  overlap?: { documents: number; accuracyWithout: number | null };
  compared?: (Outcome & { difference: Difference })[];
  sweep?: (Outcome & { value: SettingValue })[];
  /** The same method under a random split of passages. */
  randomSplit?: Outcome;
  byLength?: CurvePoint[];
  learningCurve?: CurvePoint[];
  reliability?: Reliability;

  /** The fusion paper's summary of its data: a row for each author, then one for all. */
  dataset?: { words: number; vocabulary: number }[];
  /** The TF-IDF preset's lists, by author and by text of unknown authorship. */
  topWords?: { word: string; weight: number }[][];
  rankings?: { name: string; ranking: { author: string; score: number }[] }[];
}
