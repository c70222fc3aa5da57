import { greatest, sum } from 'd3-array';
import { cutPassages } from '../corpus/passages.ts';
import type { Attributor } from './attributor.ts';
import { groupBy, range } from '../numeric/arrays.ts';
import { findHands } from './change-points.ts';

export const FEWEST_TIMELINE_WORDS = 600;
/** Changes of hand are found to this many words. */
const BLOCK_WORDS = 100;
/** A point of the curve is judged on at least this many blocks, since one alone is too noisy to read. */
const BLOCKS_PER_POINT = 5;
const MOST_POINTS = 300;

/** A part of the text, by characters and by words. The ends are exclusive. */
export interface Stretch {
  start: number;
  end: number;
  firstWord: number;
  endWord: number;
}

export interface Timeline {
  authors: string[];
  words: number;
  /** Passages in reading order, with each author's probability. `word` is where one is plotted. */
  points: (Stretch & { word: number; probabilities: number[] })[];
  /** The text divided among its likely authors. Each hand after the first is a change. */
  hands: (Stretch & { author: string })[];
}

/** The longest hand that is not by whoever has most of the text. Its author is null if it is unlike every candidate. */
export function secondHandOf({ hands }: Timeline): (Stretch & { author: string | null }) | null {
  const lengthOf = ({ firstWord, endWord }: Stretch): number => endWord - firstWord;
  const [main] = greatest(
    groupBy(hands, ({ author }) => author),
    ([, own]) => sum(own, lengthOf),
  )!;
  return (
    greatest(
      hands.filter(({ author }) => author !== main),
      lengthOf,
    ) ?? null
  );
}

/** Each author's probability along a text, and where the hand changes. Null if the text is too short. */
export function traceTimeline(attributor: Attributor, text: string): Timeline | null {
  const { authors } = attributor.model;
  const { tokens, starts, ends } = attributor.tokenise(text);
  const { lexicon } = attributor;
  const words = lexicon.countWords(tokens);
  if (words < FEWEST_TIMELINE_WORDS) return null;

  const cuts = [0];
  for (const { length } of cutPassages(lexicon, tokens, BLOCK_WORDS)) cuts.push(cuts.at(-1)! + length);
  const blocks = cuts.length - 1;
  const stretch = (from: number, to: number): Stretch => ({
    start: starts[cuts[from]],
    end: ends[cuts[to] - 1],
    firstWord: from * BLOCK_WORDS,
    endWord: to === blocks ? words : to * BLOCK_WORDS,
  });
  const authorIds = new Map(authors.map((author, id) => [author, id]));
  const judge = (from: number, to: number): number[] => {
    const probabilities = authors.map(() => 0);
    for (const { author, probability } of attributor.attribute(tokens.subarray(cuts[from], cuts[to])).ranking)
      probabilities[authorIds.get(author)!] = probability;
    return probabilities;
  };

  const stride = Math.ceil(blocks / MOST_POINTS);
  const margin = Math.max(0, Math.ceil((BLOCKS_PER_POINT - stride) / 2));
  const points = range(Math.ceil(blocks / stride)).map((i) => {
    const [first, last] = [i * stride, Math.min(blocks, (i + 1) * stride)];
    const [from, to] = [Math.max(0, first - margin), Math.min(blocks, last + margin)];
    const { firstWord, endWord } = stretch(first, last);
    return { ...stretch(from, to), word: (firstWord + endWord) / 2, probabilities: judge(from, to) };
  });
  const hands = findHands(range(blocks).map((block) => judge(block, block + 1))).map(
    ({ from, to, author }) => ({
      ...stretch(from, to),
      author: authors[author],
    }),
  );
  return { authors, words, points, hands };
}
