import { between, growth, reachOf, type AtLength } from '../by-length.ts';
import { authorBaselines } from './author-baselines.ts';

/** By how much each author led on their own held-out passages of one length, in log odds. */
export interface Margins extends AtLength {
  means: number[];
  deviation: number;
}

/** A held-out passage's true author, and the log probabilities that it was given. */
export interface LabelledLogits {
  author: number;
  logits: Float64Array;
}

export function fitMargins(words: number, answers: LabelledLogits[]): Margins {
  const byAuthor = Array.from(answers[0].logits, (): number[] => []);
  for (const { author, logits } of answers) byAuthor[author].push(marginOf(logits, author));
  return { words, ...authorBaselines(byAuthor) };
}

/**
 * The leader's margin as a standard score among those of their own passages of that length. An outsider has a
 * nearest candidate too, but seldom one so near.
 */
export function standardMargin(
  margins: Margins[],
  logits: Float64Array,
  leader: number,
  words: number,
): number {
  const read = between(margins, words);
  // Beyond the lengths tried a margin has only been scaled, so it is scaled back.
  const tried = Math.min(Math.max(words, margins[0].words), margins.at(-1)!.words);
  const scale = growth('similarity', tried) / growth('similarity', Math.max(words, tried), reachOf(margins));
  return (
    (scale * marginOf(logits, leader) - read(({ means }) => means[leader])) /
    read(({ deviation }) => deviation)
  );
}

function marginOf(logits: Float64Array, author: number): number {
  return (
    logits[author] -
    logits.reduce((best, logit, rival) => (rival === author ? best : Math.max(best, logit)), -Infinity)
  );
}
