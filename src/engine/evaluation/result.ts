import type { Note } from '../../notice.ts';
import type { Intervals } from '../selection/intervals.ts';
import type { Scores } from '../selection/metrics.ts';
import type { Design, EstimatorSpec } from './design.ts';

/** How well some texts were attributed. */
export interface Performance extends Scores {
  texts: number;
  intervals: Intervals | null;
}

/** How one method did. The seconds are summed over the folds. */
export interface MethodResult extends Performance, EstimatorSpec {
  trainingSeconds: number;
  scoringSeconds: number;
}

/** One scored text: `length` tokens from token `start` of a document. */
export interface Prediction {
  /** Index into `MainResult.names`. */
  document: number;
  start: number;
  length: number;
  fold: number;
  author: number;
  predicted: number;
}

/** Stored with results, so a kind never changes its meaning. report/evaluation words them. */
export const NOTE_KINDS = [
  'copies',
  'copies-left-out',
  'not-prose',
  'rows-as-works',
  'without-field',
  'works-across-folds',
  'authors-across-folds',
  'test-unscored',
  'test-overlap',
  'test-all-overlap',
  'blocks',
  'fewer-folds',
  'subjects-held-out',
  'subjects-across-folds',
  'not-scored',
  'not-trained',
] as const;
export type EvaluationNote = Note<(typeof NOTE_KINDS)[number]>;

/** How the method under study did, as plain data. */
export interface MainResult extends MethodResult {
  design: Design;
  /** Every label, in the order of the confusion matrix. */
  authors: string[];
  /** How many folds and scored works there were, and the median words in a scored text. */
  folds: number;
  works: number;
  medianWords: number;
  /** Whether most of the text is table rows that name no work, so that folds of works are random rows. */
  rowsAsWorks: boolean;
  /** The accuracy of a blind guess, and of always naming the author with the most scored texts. */
  chance: number;
  majority: number;
  notes: EvaluationNote[];
  /** Of the labelled documents: the corpus's, then the test corpus's. */
  names: string[];
  predictions: Prediction[];
  /** Test documents with a copy in the training corpus, and the accuracy on the others. */
  overlap?: { documents: number; accuracyWithout: number | null };
}
