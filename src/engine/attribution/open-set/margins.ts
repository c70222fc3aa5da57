import type { AtLength } from '../by-length.ts';
import { authorBaselines } from '../../selection/author-baselines.ts';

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

function marginOf(logits: Float64Array, author: number): number {
  return (
    logits[author] -
    logits.reduce((best, logit, rival) => (rival === author ? best : Math.max(best, logit)), -Infinity)
  );
}
