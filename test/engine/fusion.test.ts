import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { decodeModel, encodeModel } from '../../src/io/files/model-file.ts';

const documentsOf = (rows) => rows.map(([author, text], i) => ({ name: `${i}`, work: `${i}`, author, text }));

async function scoresOf(method, rows, text, settings = {}) {
  const { ranking } = new Attributor(await trainModel(documentsOf(rows), { method, settings })).attribute(
    text,
  );
  return Object.fromEntries(ranking.map(({ author, score }) => [author, score]));
}

const ROWS = [
  ['A', 'The cat, the dog.'],
  ['A', 'cat 7 cat'],
  ['B', 'a dog'],
];

test('fusion, worked by hand', async () => {
  // A: N = 6, V = 3; the = 2, cat = 3, "the cat" = 1. B: N = 2, V = 2.
  const { A, B } = await scoresOf('fusion', ROWS, 'the cat ran');
  expect(Math.exp(A)).toBeCloseTo((2 / 3) * (7 / 9) * (4 / 9), 12);
  expect(Math.exp(B)).toBeCloseTo((1 / 3) * (1 / 4) * (1 / 4), 12);
});

test('naive Bayes, worked by hand, with a uniform prior', async () => {
  const { A, B } = await scoresOf('naive-bayes', ROWS, 'the dog ran', { prior: 'uniform' });
  expect(Math.exp(A)).toBeCloseTo((1 / 2) * (3 / 10) * (2 / 10) * (1 / 10), 12);
  expect(Math.exp(B)).toBeCloseTo((1 / 2) * (1 / 6) * (2 / 6) * (1 / 6), 12);
});

test.each(['fusion', 'naive-bayes'])('%s equals a plain statement of its formula', async (method) => {
  const words = fc.array(fc.constantFrom(...'abcdefgh'), { minLength: 1, maxLength: 80, size: 'max' });
  const texts = fc.array(words, { minLength: 1, maxLength: 3 });
  const pairsOf = (text) => text.slice(1).map((word, i) => text[i] + word);
  await fc.assert(
    fc.asyncProperty(fc.record({ A: texts, B: texts, C: texts }), words, async (corpus, query) => {
      const rows = Object.entries(corpus).flatMap(([author, own]) =>
        own.map((text) => [author, text.join(' ')]),
      );
      const scores = await scoresOf(method, rows, query.join(', '));
      for (const [author, own] of Object.entries(corpus)) {
        const count = (item) =>
          [...own.flat(), ...own.flatMap(pairsOf)].filter((seen) => seen === item).length;
        const vocabulary = new Set(method === 'fusion' ? own.flat() : Object.values(corpus).flat(2)).size;
        const counts =
          method === 'fusion' && query.length > 1
            ? pairsOf(query).map((pair) => count(pair) + count(pair[0]) + count(pair[1]))
            : query.map(count);
        const product = counts.reduce(
          (sum, n) => sum + Math.log((n + 1) / (own.flat().length + vocabulary)),
          0,
        );
        expect(scores[author]).toBeCloseTo(Math.log(own.length / rows.length) + product, 9);
      }
    }),
    { numRuns: 40 },
  );
});

test('a text longer than the kernel takes at once loses no factor', async () => {
  // "cat cat" has 1 + 3 + 3 + 1 for A, and "cat" has 3 + 1.
  const text = 'cat '.repeat(10_000);
  expect((await scoresOf('fusion', ROWS, text)).A).toBeCloseTo(Math.log(2 / 3) + 9999 * Math.log(8 / 9), 6);
  expect((await scoresOf('naive-bayes', ROWS, text)).A).toBeCloseTo(Math.log(2 / 3) + 1e4 * Math.log(0.4), 6);
});

test('a romanised query, and a romanised corpus, score as the Bengali does', async () => {
  const bengali = [
    ['A', 'ফরিদা তৃপ্তির নিঃশ্বাস ফেলে'],
    ['B', 'তার চোখে দুঃখ'],
  ];
  const roman = [
    ['A', 'forida trriptir ni:oshbas fele'],
    ['B', 'tar COkhe du:okh'],
  ];
  const expected = await scoresOf('fusion', bengali, 'তৃপ্তির নিঃশ্বাস চোখে');
  expect(await scoresOf('fusion', bengali, 'trriptir ni:oshbas COkhe')).toEqual(expected);
  expect(await scoresOf('fusion', roman, 'trriptir ni:oshbas COkhe', { romanised: true })).toEqual(expected);
  expect(await scoresOf('fusion', bengali, 'trriptir ni:oshbas cokhe')).not.toEqual(expected);
});

test('with joined hyphens, COkhe-mukhe is one word, as in the paper’s Tables 3 and 11', async () => {
  const corpus = ['চোখে-মুখে ছড়িয়ে', 'চোখে মুখে - ছড়িয়ে'].map((text, i) => ({
    name: `${i}`,
    work: `${i}`,
    author: `${i}`,
    text,
  }));
  const model = await trainModel(corpus, { method: 'naive-bayes', settings: { joinHyphens: true } });
  const attributor = new Attributor(decodeModel(encodeModel(model)));
  for (const query of ['চোখে-মুখে', 'COkhe-mukhe']) {
    const { words, ranking } = attributor.attribute(query);
    // P(c) (count + 1) / (N(c) + V), with two words and three, and four in the vocabulary.
    expect([words, ...ranking.map(({ score }) => Math.exp(score))]).toEqual([
      1,
      expect.closeTo(1 / 6, 6),
      expect.closeTo(1 / 14, 6),
    ]);
  }
});
