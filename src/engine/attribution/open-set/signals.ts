import { argmax, mean, range } from '../../numeric/arrays.ts';
import { logSumExp } from '../../numeric/softmax.ts';
import { between } from '../by-length.ts';
import type { Model } from '../model.ts';
import type { Likeness } from './likeness.ts';

/** A rival known by this many words has half the handicap of one who is not known at all. */
const FEW_WORDS = 1000;

/** All that the probability of a text's leader rests on. */
export interface Signals extends Likeness {
  /** The leader's log odds against the other candidates together, and against all other writers together. */
  lead: number;
  leadOverAll: number;
  /** How far the leader is above the mean of all the others, and the variance of those. */
  height: number;
  variance: number;
  /** The lead on the leader's own held-out passages of this length, and its deviation. */
  usualLead: number;
  leadDeviation: number;
  /** The log odds that the leader was right on held-out passages of this length. */
  record: number;
  /** How many are candidates, and how many writers there are in all. */
  candidates: number;
  writers: number;
  /** What is known of the leader. */
  knownWorks: number;
  knownWords: number;
  /** From 0 to 1: how far the other candidates, on average, are held back by being known by fewer words. */
  handicap: number;
  /** As the model's. */
  textLacking: number;
  /** Whether one estimator gave the scores, and not a stack of them. */
  isSingle: boolean;
}

/** `logits` are of every writer. Null for a model that was never tried on held-out text, or that lacks what is needed. */
export function signalsOf(
  { authors, calibration, openSet, stack }: Model,
  logits: Float64Array,
  likeness: Likeness,
): Signals | null {
  if (!openSet?.known || openSet.margins.length === 0 || calibration.knots.length === 0) return null;
  const { known, margins, textLacking } = openSet;
  const leader = argmax(logits.subarray(0, authors.length));
  // In a fold, a writer may have no text.
  const rest = range(logits.length).filter((writer) => writer !== leader && known.words[writer] > 0);
  const rivals = rest.filter((writer) => writer < authors.length);
  if (rivals.length === 0) return null;
  const gaps = rest.map((writer) => logits[writer] - logits[leader]);
  const height = -mean(gaps);
  const lead = -logSumExp(gaps.slice(0, rivals.length));
  const read = between(margins, likeness.fresh);
  const knownWords = known.words[leader];
  const handicapOf = (words: number): number => Math.max(0, 1 - words / knownWords) / (1 + words / FEW_WORDS);
  return {
    ...likeness,
    lead,
    leadOverAll: rest.length > rivals.length ? -logSumExp(gaps) : lead,
    height,
    variance: mean(gaps.map((gap) => (gap + height) ** 2)),
    usualLead: read(({ means }) => means[leader]),
    leadDeviation: read(({ deviation }) => deviation),
    record: between(
      calibration.knots,
      likeness.fresh,
    )(({ right, trials }) => Math.log((right + 1) / (trials - right + 1))),
    candidates: rivals.length + 1,
    writers: rest.length + 1,
    knownWorks: Math.max(1, known.works[leader]),
    knownWords,
    handicap: mean(rivals.map((rival) => handicapOf(known.words[rival]))),
    textLacking,
    isSingle: stack === null,
  };
}
