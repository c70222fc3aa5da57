import { asEvidence, type Learner } from '../methods/method.ts';
import { argmax } from '../numeric/arrays.ts';
import { between, groupByLength, growth, reachOf, type AtLength } from './by-length.ts';
import { fitSharpness } from './logistic.ts';
import type { Rehearsal } from './rehearsal.ts';
import { fitThresholds, type Thresholds } from './thresholds.ts';

/** A model that has read all the works is right more often than its folds, the more so the fewer works they had. */
const BOLDER_BY_WORKS = 0.7;
/** Another part of a known work is far easier than a new work. Both factors were fitted on nested folds of books. */
const WARIER_IN_SAME_WORK = 0.4;

/** What a model learned about itself on held-out works. */
export interface Calibration {
  /** False if the corpus was too small to try the model on. The probabilities are then only normalised scores. */
  calibrated: boolean;
  /** Whether most authors have one work, so that the trials were on other parts of works that the model had read. */
  sameWork: boolean;
  knots: Knot[];
}

export interface Knot extends AtLength, Thresholds {
  /** The inverse of the temperature. One factor for all authors, so it never changes a ranking. */
  sharpness: number;
  trials: number;
  right: number;
}

export function calibrate(
  learner: Pick<Learner, 'scale'>,
  { trials: allTrials, likeness }: Rehearsal,
): Calibration {
  const bolder = 1 + BOLDER_BY_WORKS * likeness.worksLacking;
  const warier = 1 - WARIER_IN_SAME_WORK * likeness.sameWork;
  const knots = groupByLength(allTrials).map(({ words, trials }) => {
    const examples = trials.map(({ author, work, scores, words: own }) => {
      const factor = growth(learner.scale, own);
      return { author, work, evidence: [asEvidence(learner, scores).map((value) => factor * value)] };
    });
    const sharpness = bolder * fitSharpness(examples, learner.scale === 'log-odds' ? 1 : undefined);
    const answers = examples.map(({ author, evidence }) => ({
      author,
      logits: evidence[0].map((value) => sharpness * value),
    }));
    const right = answers.filter(({ author, logits }) => argmax(logits) === author).length;
    return { words, sharpness: warier * sharpness, trials: trials.length, right, ...fitThresholds(answers) };
  });
  return { calibrated: knots.length > 0, sameWork: likeness.sameWork > 0.5, knots };
}

/** Log probabilities, up to a constant. Of the text's `words`, only `fresh` are not mere repetition. */
export function toLogits(
  learner: Pick<Learner, 'scale'>,
  { knots }: Calibration,
  scores: Float64Array,
  words: number,
  fresh: number,
): Float64Array {
  const evidence = asEvidence(learner, scores);
  if (knots.length === 0) return evidence;
  const reach = reachOf(knots);
  const sharpness = Math.exp(between(knots, fresh)((knot) => Math.log(knot.sharpness)));
  const factor =
    sharpness *
    growth(learner.scale, words, reach) *
    Math.sqrt(Math.min(fresh, reach) / Math.min(words, reach));
  return evidence.map((value) => factor * value);
}
