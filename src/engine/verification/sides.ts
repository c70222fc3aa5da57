import { cutPassages } from '../corpus/passages.ts';
import { concatenate, spreadSample, sum } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Side } from './verifier.ts';

export const PASSAGE_WORDS = 1000;
/** A longer side is sampled: few reference corpora could validate it at its full length. */
const MOST_WORDS = 10_000;

/** A text always gives the same arrays, so one that serves in several problems is counted once. */
const passagesOfText = new WeakMap<Tokens, Tokens[]>();

/** The passages that stand for some texts: all of them, or an even sample of about MOST_WORDS words. */
export function toSide(lexicon: Lexicon, texts: Tokens[]): Side {
  const passages = joinShort(lexicon, texts, PASSAGE_WORDS / 4).flatMap((text) => {
    if (!passagesOfText.has(text)) passagesOfText.set(text, cutPassages(lexicon, text, PASSAGE_WORDS));
    return passagesOfText.get(text)!;
  });
  return spreadSample(passages, Math.ceil((passages.length * MOST_WORDS) / wordsIn(lexicon, passages)));
}

export function wordsIn(lexicon: Lexicon, texts: Tokens[]): number {
  return sum(texts.map((text) => lexicon.countWords(text)));
}

/** Joins neighbours until each text has `fewest` words, if there are that many in all. */
export function joinShort(lexicon: Lexicon, texts: Tokens[], fewest: number): Tokens[] {
  const groups: Tokens[][] = [];
  let words = Infinity;
  for (const text of texts) {
    if (words >= fewest) [groups[groups.length], words] = [[], 0];
    groups.at(-1)!.push(text);
    words += lexicon.countWords(text);
  }
  if (groups.length > 1 && words < fewest) groups.push(groups.splice(-2).flat());
  return groups.map((group) => (group.length === 1 ? group[0] : concatenate(group)));
}
