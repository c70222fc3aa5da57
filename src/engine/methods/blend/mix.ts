import { between, groupByLength, growth, reachOf, type AtLength } from '../../attribution/by-length.ts';
import { fitLogistic, spreadOf, type Example, type Logistic } from '../../attribution/logistic.ts';
import type { Passage } from '../../attribution/rehearsal.ts';
import { mean } from '../../numeric/arrays.ts';
import { PARTS } from './parts.ts';

/** How far a weight may be expected to stray from its usual share, as a share of all the weights. */
const WEIGHT_SPREAD = 0.03;
/** The same for the handicap of size, in log odds. It is in step with the spread of the sizes: like ones teach nothing. */
const HANDICAP_SPREAD = 2;
/** The same for an author's offset, in log odds. Small, since an offset learned on a few works is mostly theirs. */
const OFFSET_SPREAD = 0.1;
/** Where the trials showed nothing, the parts still rank the authors. */
const LEAST_SHARPNESS = 0.05;

/** A weight for each part and an offset for each author, at each length. */
export type Mix = (AtLength & Logistic)[];

export interface PartsTrial extends Omit<Passage, 'tokens'> {
  /** By part; null where the part was not tried. */
  scores: (Float64Array | null)[];
}

export function learnMix(allTrials: PartsTrial[], sizeLeads: number[]): Mix {
  const smallness = Float64Array.from(sizeLeads, (lead) => -lead);
  const mix = groupByLength(allTrials).map(({ words, trials }) => ({
    words,
    ...fitAtLength(trials, words, smallness),
  }));
  // With nothing to learn from, each part is trusted a little.
  return mix.length > 0 ? mix : [{ words: 15, weights: [0.5, 0.2, 0.5], offsets: sizeLeads.map(() => 0) }];
}

/**
 * Fits the parts in their usual shares, and then lets each stray from there. The parts' own handicaps for size
 * suit a typical corpus; `smallness` is one more piece of evidence, whose weight corrects them for this one.
 */
function fitAtLength(trials: PartsTrial[], usualWords: number, smallness: Float64Array): Logistic {
  const zeros = (): Float64Array => new Float64Array(smallness.length);
  const examples = trials.map(({ author, work, words, scores }): Example => {
    const evidence = PARTS.map(({ learner }, part) => {
      const factor = growth(learner.scale, words);
      return scores[part]?.map((score) => factor * score) ?? zeros();
    });
    return {
      author,
      work,
      evidence: [...evidence, smallness.map((value) => value * Math.sqrt(words / usualWords))],
    };
  });
  const units = PARTS.map((_, part) => 1 / spreadOf(examples, part));
  const usual = PARTS.map(({ shares }, part) => shares[trials[0].length] * units[part]);
  const handicapSpread = HANDICAP_SPREAD * Math.sqrt(mean(smallness.map((value) => value * value)) + 1e-6);

  const [fitted, firstHandicap] = fitLogistic(
    examples.map((example) => ({
      ...example,
      evidence: [combine(example.evidence.slice(0, -1), usual, zeros()), example.evidence.at(-1)!],
    })),
    { weights: [1, 0], weightSpreads: [10, handicapSpread], offsetSpread: 0, signed: 1 },
  ).weights;
  const sharpness = Math.max(fitted, LEAST_SHARPNESS);

  const { weights, offsets } = fitLogistic(examples, {
    weights: [...usual.map((weight) => sharpness * weight), firstHandicap],
    weightSpreads: [...units.map((unit) => WEIGHT_SPREAD * sharpness * unit), handicapSpread],
    offsetSpread: OFFSET_SPREAD,
    signed: PARTS.length,
  });
  const handicap = weights.pop()!;
  return { weights, offsets: offsets.map((offset, author) => offset + handicap * smallness[author]) };
}

/** What multiplies each part's score, and what is added for each author, for a text of this length. */
export function mixAt(mix: Mix, words: number): { factors: number[]; offsets: Float64Array } {
  const read = between(mix, words);
  // An offset makes up for a bias in the parts' scores, so it grows as they do.
  const offsetGrowth = growth('similarity', words, reachOf(mix));
  return {
    factors: PARTS.map(
      ({ learner }, part) =>
        read(({ weights }) => weights[part]) * growth(learner.scale, words, reachOf(mix)),
    ),
    offsets: new Float64Array(mix[0].offsets.length).map(
      (_, author) => read((knot) => knot.offsets[author] / Math.sqrt(knot.words)) * offsetGrowth,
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
