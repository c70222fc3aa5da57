import { between, groupByLength, growth, reachOf, type AtLength } from '../../calibration/by-length.ts';
import {
  fitLogistic,
  fitSharpness,
  spreadOf,
  type Example,
  type Logistic,
} from '../../calibration/logistic.ts';
import type { Passage } from '../../calibration/rehearsal.ts';
import { PARTS } from './parts.ts';

/** How far a weight may be expected to stray from its usual share, as a share of all the weights. */
const WEIGHT_SPREAD = 0.03;
/** The same for an author's offset, in log odds. Small, since an offset learned on a few works is mostly theirs. */
const OFFSET_SPREAD = 0.1;

/** A weight for each part and an offset for each author, at each length. */
export type Mix = (AtLength & Logistic)[];

export interface PartsTrial extends Omit<Passage, 'tokens'> {
  /** By part; null where the part was not tried. */
  scores: (Float64Array | null)[];
}

export function learnMix(allTrials: PartsTrial[], authors: number): Mix {
  const mix = groupByLength(allTrials).map(({ words, trials }) => {
    const examples = trials.map((trial): Example => ({
      author: trial.author,
      work: trial.work,
      evidence: PARTS.map(({ learner }, part) => {
        const factor = growth(learner.scale, trial.words);
        return trial.scores[part]?.map((score) => factor * score) ?? new Float64Array(authors);
      }),
    }));
    const units = PARTS.map((_, part) => 1 / spreadOf(examples, part));
    const usual = PARTS.map(({ shares }, part) => shares[trials[0].length] * units[part]);
    const sharpness = fitSharpness(
      examples.map((example) => ({
        ...example,
        evidence: [combine(example.evidence, usual, new Float64Array(authors))],
      })),
    );
    const prior = {
      weights: usual.map((weight) => sharpness * weight),
      weightSpreads: units.map((unit) => WEIGHT_SPREAD * sharpness * unit),
      offsetSpread: OFFSET_SPREAD,
    };
    return { words, ...fitLogistic(examples, prior) };
  });
  // With nothing to learn from, each part is trusted a little.
  return mix.length > 0
    ? mix
    : [{ words: 15, weights: [0.5, 0.2, 0.5], offsets: Array.from({ length: authors }, () => 0) }];
}

/** What multiplies each part's score, and what is added for each author, for a text of this length. */
export function mixAt(mix: Mix, words: number): { factors: number[]; offsets: Float64Array } {
  const read = between(mix, words);
  return {
    factors: PARTS.map(
      ({ learner }, part) =>
        read(({ weights }) => weights[part]) * growth(learner.scale, words, reachOf(mix)),
    ),
    offsets: new Float64Array(mix[0].offsets.length).map((_, author) =>
      read(({ offsets }) => offsets[author]),
    ),
  };
}

/** Adds each list, times its factor, to `total`. */
export function combine(
  lists: (Float64Array | null)[],
  factors: number[],
  total: Float64Array,
): Float64Array {
  lists.forEach((list, part) => {
    if (list) for (let i = 0; i < total.length; i++) total[i] += factors[part] * list[i];
  });
  return total;
}
