import { expect, test } from 'vitest';
import { findHands } from '../../src/engine/attribution/change-points.ts';
import { traceTimeline } from '../../src/engine/attribution/timeline.ts';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { Random } from '../../src/engine/numeric/random.ts';

const random = new Random(1);
const WORDS = {
  Ann: 'the of and upon whilst thus hence the of'.split(' '),
  Bob: 'the of and on while so then the and'.split(' '),
};
const write = (author, words) =>
  Array.from({ length: words }, () => WORDS[author][random.below(9)]).join(' ') + '. ';
const documents = ['Ann', 'Bob'].flatMap((author) =>
  [1, 2, 3].map((i) => ({ name: `${i}`, work: `${i}`, author, text: write(author, 1500) })),
);
const attributor = new Attributor(await trainModel(documents, { method: 'naive-bayes' }));

test('a splice is found at both joins, in words and in characters', () => {
  const [before, guest] = [write('Ann', 3000), write('Bob', 2000)];
  const text = before + guest + write('Ann', 3020);
  const { hands, points, words } = traceTimeline(attributor, text);
  expect(hands.map(({ author, firstWord, endWord }) => [author, firstWord, endWord])).toEqual([
    ['Ann', 0, 3000],
    ['Bob', 3000, 5000],
    ['Ann', 5000, words],
  ]);
  expect(text.slice(hands[1].start, hands[1].end)).toBe(guest.trim());
  expect(points.find(({ word }) => word > 4000).probabilities[1]).toBeGreaterThan(0.9);
});

test('one hand shows no change, and a short text has no timeline', () => {
  expect(traceTimeline(attributor, write('Bob', 5000)).hands).toHaveLength(1);
  expect(traceTimeline(attributor, write('Bob', 599))).toBeNull();
});

test('one block that is sure of another author, like a quotation, is no change', () => {
  const blocks = [...Array(20).fill([0.9, 0.1]), [0, 1], ...Array(20).fill([0.9, 0.1])];
  expect(findHands(blocks)).toEqual([{ from: 0, to: 41, author: 0 }]);
});

test('a long stretch that leans a little to another author is no change, but a clear one is', () => {
  const book = (chapter) => [
    ...Array(100).fill([0.9, 0.1]),
    ...Array(100).fill(chapter),
    ...Array(100).fill([0.9, 0.1]),
  ];
  expect(findHands(book([0.4, 0.6]))).toHaveLength(1);
  expect(findHands(book([0.2, 0.8])).map(({ from }) => from)).toEqual([0, 100, 200]);
});
