import { groupBy, mean } from '../numeric/arrays.ts';
import type { Scale } from '../selection/estimator.ts';
import type { HeldOutPassage } from '../selection/held-out-passages.ts';
import { TUNING } from '../tuning.ts';

/** Fewer passages than this at one length teach nothing. */
const FEWEST_PASSAGES = 8;

/** Something learned at one length of text. Lists of these run from short to long. */
export interface AtLength {
  words: number;
}

/** The passages at each length that has enough of them. */
export function groupByLength<T extends HeldOutPassage>(passages: T[]): (AtLength & { passages: T[] })[] {
  return [...groupBy(passages, ({ length }) => length).values()]
    .filter((own) => own.length >= FEWEST_PASSAGES)
    .map((own) => ({ words: Math.round(mean(own.map(({ words }) => words))), passages: own }))
    .sort((a, b) => a.words - b.words);
}

/** Reads a value between the two nearest lengths, in a straight line over the logarithm of the length. */
export function between<Knot extends AtLength>(
  knots: Knot[],
  words: number,
): (valueOf: (knot: Knot) => number) => number {
  const above = knots.find((knot) => knot.words >= words) ?? knots.at(-1)!;
  const below = knots.findLast((knot) => knot.words <= words) ?? above;
  const share =
    above.words === below.words ? 0 : Math.log(words / below.words) / Math.log(above.words / below.words);
  return (valueOf) => (1 - share) * valueOf(below) + share * valueOf(above);
}

export function nearest<Knot extends AtLength>(knots: Knot[], words: number): Knot {
  const gap = (knot: Knot): number => Math.abs(Math.log(knot.words / words));
  return knots.reduce((best, knot) => (gap(knot) < gap(best) ? knot : best));
}

/** The longest text whose length still adds confidence. */
export function reachOf(knots: AtLength[]): number {
  return TUNING.stack.reach * knots.at(-1)!.words;
}

/**
 * The factor that makes a score grow as the root of the text's length, roughly as real evidence does. What is
 * learned on top of it then changes slowly with length, and can be interpolated.
 */
export function growth(scale: Scale, words: number, reach = Infinity): number {
  if (scale === 'log-odds') return 1;
  return Math.sqrt(Math.min(words, reach)) / (scale === 'log-product' ? words : 1);
}
