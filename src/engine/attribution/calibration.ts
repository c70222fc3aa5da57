import { centredLogSizes } from '../corpus/class-sizes.ts';
import { textsByAuthor, worksOf, type TrainingSet } from '../corpus/training-set.ts';
import type { Part } from '../methods/method.ts';
import { argmax, median } from '../numeric/arrays.ts';
import { NEVER, asEvidence, type Scale } from '../selection/estimator.ts';
import { LENGTHS, type HeldOutPassage } from '../selection/held-out-passages.ts';
import { between, groupByLength, growth, reachOf, type AtLength } from './by-length.ts';
import { fitMargins, type Margins } from './open-set/margins.ts';
import type { OutOfFold } from './out-of-fold.ts';
import type { Stack } from './stack-scorer.ts';
import { fitStack, logOddsOf } from './stacking.ts';

const SENTENCE_WORDS = 15;

/** What a model learned about itself on held-out works. */
export interface Calibration {
  /** Whether most authors have one work, so that it was tried on other parts of works that it had read. */
  sameWork: boolean;
  /** Empty if the corpus was too small to try the model on. The probabilities are then only normalised scores. */
  knots: Knot[];
}

export interface Knot extends AtLength {
  /** One factor for all authors, so it never changes a ranking. */
  inverseTemperature: number;
  /** How many held-out passages there were, and for how many the leader was right. */
  trials: number;
  right: number;
}

/** One regression for each length gives a stack its weights, and a single estimator its temperature. */
export function calibrate(
  set: TrainingSet,
  parts: Part[],
  outOfFold: OutOfFold[],
): { stack: Stack | null; calibration: Calibration; margins: Margins[] } {
  const sharesAt = (words: number): number[] => parts.map(({ share }) => share(words));
  const areCorrections = parts.map(({ isCorrection }) => !!isCorrection);
  const isStack = parts.length > 1;

  const fits = groupByLength(outOfFold).map(({ words, passages }) => {
    const coefficients = fitStack(passages, sharesAt(LENGTHS[passages[0].length]), areCorrections);
    const answers = passages.map((passage) => ({
      author: passage.author,
      logits: logOddsOf(passage, coefficients),
    }));
    const knot = {
      words,
      inverseTemperature: isStack ? 1 : coefficients.weights[0],
      trials: passages.length,
      right: answers.filter(({ author, logits }) => argmax(logits) === author).length,
    };
    return { words, knot, margins: fitMargins(words, answers), ...coefficients };
  });

  const [sizes, texts] = [centredLogSizes(set), textsByAuthor(set)];
  const unfitted = { words: SENTENCE_WORDS, weights: sharesAt(SENTENCE_WORDS), sizeBias: 0 };
  const stack = (fits.length > 0 ? fits : [unfitted]).map(({ words, weights, sizeBias }) => ({
    words,
    weights,
    offsets: sizes.map((size, author) => (texts[author].length > 0 ? sizeBias * size : NEVER)),
  }));
  const works = texts.map((own) => worksOf(own).length).filter((count) => count > 0);
  return {
    stack: isStack ? stack : null,
    calibration: { sameWork: median(works) === 1, knots: fits.map(({ knot }) => knot) },
    margins: fits.map(({ margins }) => margins),
  };
}

/** Whether a stack that is fitted on these passages can give a part any weight in a text of so many words. */
export function mayWeigh(passages: HeldOutPassage[]): (part: Part, words: number) => boolean {
  const knots = groupByLength(passages);
  return ({ share }, words) =>
    (knots.length > 0
      ? between(knots, words)((knot) => share(LENGTHS[knot.passages[0].length]))
      : share(SENTENCE_WORDS)) > 0;
}

/** Log probabilities, up to a constant. Of the text's `words`, only `fresh` are not mere repetition. */
export function toLogits(
  method: { scale: Scale },
  { knots }: Calibration,
  scores: Float64Array,
  words: number,
  fresh: number,
): Float64Array {
  const evidence = asEvidence(method, scores);
  if (knots.length === 0) return evidence;
  const reach = reachOf(knots);
  const factor =
    Math.exp(between(knots, fresh)((knot) => Math.log(knot.inverseTemperature))) *
    growth(method.scale, words, reach) *
    Math.sqrt(Math.min(fresh, reach) / Math.min(words, reach));
  return evidence.map((value) => factor * value);
}
