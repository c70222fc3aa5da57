import { deviation } from 'd3-array';
import { cutPassages } from '../corpus/passages.ts';
import { mean, spreadSample } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { joinShort, toSide } from './sides.ts';
import type { Pair } from './verifier.ts';

/** Held-out scores share their texts, so n of them have n − 2 degrees of freedom, and one is too few. */
const FEWEST_WORKS = 4;
const MOST_WORKS = 8;
/** As a share of the mean score. A score that saturates would otherwise show no spread at all. */
const LEAST_SPREAD = 0.05;

/** Leave-one-out: a piece of each known work, as long as the questioned text, against the other works. */
export function heldOutPairs(lexicon: Lexicon, texts: Tokens[], words: number): Pair[] {
  const works = joinShort(lexicon, texts, words / 4);
  if (works.length < FEWEST_WORKS) return [];
  return spreadSample(works, MOST_WORKS).map((work) => ({
    known: toSide(lexicon, works.toSpliced(works.indexOf(work), 1)),
    questioned: toSide(lexicon, spreadSample(cutPassages(lexicon, work, words), 1)),
  }));
}

/**
 * How well a score agrees with those of the held-out known works, from 0 to 1: its predictive density under
 * Student's t, as a share of the greatest. A continuator can be far nearer to the candidate than any
 * reference author is, and still further than the candidate ever is from themself.
 */
export function consistencyOf(score: number, heldOut: number[]): number {
  const { length } = heldOut;
  if (length < FEWEST_WORKS) return 1;
  const spread = Math.max(deviation(heldOut)!, LEAST_SPREAD * Math.abs(mean(heldOut)));
  const shortfall = (mean(heldOut) - score) / (spread * Math.sqrt(1 + 1 / length));
  const freedom = length - 2;
  return shortfall > 0 ? (1 + shortfall ** 2 / freedom) ** (-(freedom + 1) / 2) : 1;
}
