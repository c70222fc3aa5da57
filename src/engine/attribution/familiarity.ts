import { findEstimator } from '../methods/registry.ts';
import { totalLength } from '../numeric/arrays.ts';
import { RowCounter, boundOf } from '../numeric/sparse-rows.ts';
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

const counter = new RowCounter();

/** Reads words as the model's first part does. */
export function analyzerOf([{ estimator, parameters }]: FittedPart[], lexicon: Lexicon): Analyzer {
  return findEstimator(estimator).analyzer?.(parameters, lexicon) ?? wordAnalyzer(lexicon);
}

export function learnKnownWords(texts: Int32Array[]): KnownWords {
  for (const text of texts) counter.addAll(text);
  const { columns, values } = counter.takeRow();
  const isKnown = new Uint8Array(boundOf(columns));
  let usedOnce = 0;
  columns.forEach((word, i) => {
    isKnown[word] = 1;
    usedOnce += +(values[i] === 1);
  });
  return { isKnown, usualShare: 1 - usedOnce / (totalLength(texts) + 1) };
}

export function familiarityOf({ isKnown, usualShare }: KnownWords, words: Int32Array): Familiarity {
  counter.addAll(words);
  const { columns, values } = counter.takeRow();
  let known = 0;
  for (let i = 0; i < columns.length; i++)
    if (columns[i] < isKnown.length && isKnown[columns[i]]) known += values[i];
  return {
    words: words.length,
    distinct: columns.length,
    fresh: Math.min(words.length, columns.length ** (1 / LEAST_VARIETY)),
    familiar: known / words.length / usualShare,
  };
}
