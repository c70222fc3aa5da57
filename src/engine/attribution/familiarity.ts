import { Tally } from '../features/tally.ts';
import { findEstimator } from '../methods/registry.ts';
import { wordAnalyzer, type Analyzer } from '../text/analyzers.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { FittedPart } from './model.ts';

/** Heaps' law: natural text has at least its length to this power in distinct words. */
const LEAST_VARIETY = 0.75;

/** The words of the training texts, which tell a text in another language or script. */
export interface KnownWords {
  /** 1 or 0, by word id. */
  isKnown: Uint8Array;
  /** The share of known words to expect in a new text: by Good and Turing, all but that of words used once. */
  usualShare: number;
}

export interface Familiarity {
  words: number;
  distinct: number;
  /** The length of a natural text with that many distinct words, if that is shorter. */
  fresh: number;
  /** The share of known words, over the usual share. */
  familiar: number;
}

const tally = new Tally();

/** Reads words as the model's first part does. */
export function analyzerOf([{ estimator, parameters }]: FittedPart[], lexicon: Lexicon): Analyzer {
  return findEstimator(estimator).analyzer?.(parameters, lexicon) ?? wordAnalyzer(lexicon);
}

export function learnKnownWords(texts: Int32Array[]): KnownWords {
  const all = new Tally();
  let words = 0;
  for (const text of texts) {
    all.addAll(text, boundOf(text));
    words += text.length;
  }
  const counts = all.counts.subarray(0, boundOf(all.met()));
  return {
    isKnown: new Uint8Array(counts.map((count) => Math.min(count, 1))),
    usualShare: 1 - counts.filter((count) => count === 1).length / (words + 1),
  };
}

export function familiarityOf({ isKnown, usualShare }: KnownWords, words: Int32Array): Familiarity {
  const { ids, size, counts } = tally.clear().addAll(words, boundOf(words));
  let known = 0;
  for (let i = 0; i < size; i++) if (ids[i] < isKnown.length && isKnown[ids[i]]) known += counts[ids[i]];
  return {
    words: words.length,
    distinct: size,
    fresh: Math.min(words.length, size ** (1 / LEAST_VARIETY)),
    familiar: known / words.length / usualShare,
  };
}

function boundOf(ids: Int32Array): number {
  let largest = -1;
  for (let i = 0; i < ids.length; i++) if (ids[i] > largest) largest = ids[i];
  return largest + 1;
}
