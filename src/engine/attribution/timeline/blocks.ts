import { mean, sum } from '../../numeric/arrays.ts';
import { softmax } from '../../numeric/softmax.ts';
import type { Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';
import type { Attributor } from '../attributor.ts';
import { between } from '../by-length.ts';
import type { Model } from '../model.ts';
import { differencesOf } from '../verdict.ts';

/** Changes of hand are found to this many words. */
export const BLOCK_WORDS = 100;
/** A stretch is named from passages this long, which tell authors apart better than their blocks do. */
export const PASSAGE_WORDS = 500;
/** A method without calibration gives probabilities of exactly 0. */
const LEAST_PROBABILITY = 1e-9;
/** Far below any typicality. That alone hardly marks a block in which none of the model's features occur. */
const OTHER_LANGUAGE_FIT = -10;

/** What the model makes of a block or a passage. */
export interface BlockScores {
  /** Log probabilities by writer: each candidate and then, if the model has any, the other writers as one. */
  logs: number[];
  /** Higher, the more it is like its leader's known texts. */
  fit: number;
  isUnlikeAll: boolean;
}

/** How blocks of held-out works scored: each writer's usual lead in log odds, and its variance. */
export interface HeldOutLeads {
  means: number[];
  variance: number;
}

export function scoresOf(attributor: Attributor, tokens: Tokens): BlockScores {
  const { logits, likeness } = attributor.examine(tokens);
  const { authors, otherWriters } = attributor.model;
  const all = softmax(logits);
  const shares = [...all.subarray(0, authors.length)];
  if (otherWriters > 0) shares.push(sum(all.subarray(authors.length)));
  const fit = differencesOf(likeness).includes('other-language')
    ? OTHER_LANGUAGE_FIT
    : (likeness.typicality ?? 0);
  return {
    logs: shares.map((share) => Math.log(share + LEAST_PROBABILITY)),
    fit,
    isUnlikeAll: fit < TUNING.hands.leastTypicality,
  };
}

export function inModelOrder(
  { authors }: Model,
  ranking: { author: string; probability: number }[],
): number[] {
  const probabilities = new Map(ranking.map(({ author, probability }) => [author, probability]));
  return authors.map((author) => probabilities.get(author) ?? 0);
}

/** Null for a model of format version 1, and for one whose corpus was too small to try it on. */
export function heldOutLeadsOf({ authors, otherWriters, openSet }: Model): HeldOutLeads | null {
  if (!openSet?.margins.length) return null;
  const read = between(openSet.margins, BLOCK_WORDS);
  const means = authors.map((_, author) => read((knot) => knot.means[author]));
  if (otherWriters > 0) means.push(read((knot) => mean(knot.means.slice(authors.length))));
  return { means, variance: read(({ deviation }) => deviation) ** 2 };
}
