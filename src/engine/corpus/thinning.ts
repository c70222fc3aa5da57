import { spreadSample, totalLength } from '../numeric/arrays.ts';
import type { Tokens } from '../text/tokens.ts';
import { cutPassages } from './passages.ts';
import { textsByAuthor, type TrainingSet } from './training-set.ts';

/**
 * Each author's passages. If they hold more than `mostTokens` in all, the largest authors give up passages,
 * evenly over their works, until the rest fit.
 */
export function passagesByAuthor(set: TrainingSet, words: number, mostTokens: number): Tokens[][] {
  const groups = textsByAuthor(set).map((texts) =>
    texts.flatMap(({ tokens }) => cutPassages(set.lexicon, tokens, words)),
  );
  const sizes = groups.map((passages) => totalLength(passages));
  const allowance = fairShare(sizes, mostTokens);
  return groups.map((passages, author) =>
    spreadSample(passages, Math.ceil((passages.length * allowance) / sizes[author])),
  );
}

/** The largest cap under which the sizes add up to no more than `total`. */
function fairShare(sizes: number[], total: number): number {
  let left = total;
  for (const [i, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = left / (sizes.length - i);
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}
