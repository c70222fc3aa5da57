import { expect, test, vi } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { findMethod } from '../../src/engine/methods/registry.ts';
import { THIS_THREAD } from '../../src/engine/numeric/run.ts';
import {
  Review,
  createRun,
  evaluate,
  evaluationTables,
  evaluationWarnings,
  inEnglish,
} from '../../src/index.ts';

const EXTRAS = ['random', 'lengths', 'learning', 'reliability'];
const corpus = generateCorpus(3, 4, 600);
const run = (documents, options = {}, tested = undefined) =>
  evaluate(documents, { method: 'naive-bayes', test: tested, ...options });
const numbersIn = (value) =>
  typeof value === 'number'
    ? [value]
    : Object.values(typeof value === 'object' ? (value ?? {}) : {}).flatMap(numbersIn);
const written = (rows) => rows.map(([author, text], i) => ({ name: `${i}`, work: `${i}`, author, text }));

test('a test corpus can lack one author and bring another', async () => {
  const training = written([
    ['A', 'cat cat purr'],
    ['B', 'dog dog bark'],
    ['__proto__', 'owl hoot'],
  ]);
  const tested = written([
    ['A', 'cat'],
    ['A', 'bark'],
    ['Z', 'purr'],
    [null, 'owl'],
    ['A', '42'],
  ]);
  const evaluation = await run(training, {}, tested);
  const { authors, confusion, chance, majority } = evaluation;
  expect(authors).toEqual(['A', 'B', '__proto__', 'Z']);
  expect(confusion).toEqual([
    [1, 1, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [1, 0, 0, 0],
  ]);
  expect([chance, majority]).toEqual([1 / 3, 2 / 3]);
  expect(evaluationWarnings(evaluation).map(inEnglish).join(' ')).toMatch(
    /not scored: 2.*B, __proto__.*errors: Z/,
  );
});

test('the random split flatters a method that has only learned the works’ topics', async () => {
  const topical = generateCorpus(12, 1, 3000).map((document, i) => ({
    ...document,
    author: `author ${i % 3}`,
  }));
  const { accuracy, randomSplit } = await run(topical, { extras: ['random'] });
  expect(randomSplit.accuracy).toBeGreaterThan(accuracy + 0.3);
});

test('accuracy grows with the length of a text and with the training text', async () => {
  const { byLength, learningCurve, accuracy } = await run(generateCorpus(4, 5, 1500), {
    passage: 100,
    extras: ['lengths', 'learning'],
  });
  expect(byLength.map(({ words }) => words)).toEqual([5, 10, 25, 50, 100, 250, 500, 1000]);
  expect(byLength.at(-1).accuracy).toBeGreaterThan(byLength[0].accuracy + 0.3);
  expect(byLength[4].accuracy).toBeCloseTo(accuracy, 12);
  expect(learningCurve.map(({ words }) => Math.round(words / 375))).toEqual([1, 2, 4, 8, 16]);
  expect(learningCurve.at(-1).accuracy).toBeGreaterThan(learningCurve[0].accuracy + 0.1);
});

test('compared methods and swept settings get what they would alone', async () => {
  const options = { passage: 30, seed: 3 };
  const sweep = { setting: 'prior', values: ['documents', 'uniform'] };
  const together = await run(corpus, { ...options, compare: [{ method: 'fusion' }], sweep });
  const fusion = await run(corpus, { ...options, method: 'fusion' });
  const uniform = await run(corpus, { ...options, settings: { prior: 'uniform' } });
  expect(together.compared[0].confusion).toEqual(fusion.confusion);
  expect(together.compared[0].difference.accuracy).toBeCloseTo(fusion.accuracy - together.accuracy, 12);
  expect(together.sweep.map(({ confusion }) => confusion)).toEqual([together.confusion, uniform.confusion]);
});

test.each(['works', 'leave-one-out', 'random'])(
  'two authors with one short text each give no NaN: %s',
  async (split) => {
    const tiny = written([
      ['A', 'one two three four five six'],
      ['B', 'uno dos tres'],
    ]);
    const evaluation = await run(tiny, { split, extras: EXTRAS, compare: [{ method: 'fusion' }] });
    expect(
      numbersIn([evaluation, evaluationTables(evaluation)]).filter((number) => !Number.isFinite(number)),
    ).toEqual([]);
  },
);

test.each([
  [{ folds: 1 }, /“folds” must be a whole number from 2 to 100/],
  [{ passage: 'long' }, /“passage”/],
  [{ split: 'halves' }, /“split” must be one of/],
  [{ fold: 3 }, /no setting “fold”/],
  [{ extras: ['length'] }, /no analysis “length”/],
  [{ foldBy: 'constructor' }, /field “constructor”/],
  [{ foldBy: 'work', split: 'random' }, /only one/],
  [{ split: 'field' }, /Name the field/],
  [{ split: 'test' }, /test corpus/],
  [{ sweep: { setting: 'prior', values: ['uniform'] } }, /from 2 to 50/],
  [{ sweep: { setting: 'size', values: [1, 2] } }, /no setting “size”/],
  [{ preset: 'fusion' }, /chooses its own methods/],
  [{ preset: 'rotation-forest', method: undefined, settings: { learner: 'c4.5' } }, /vary “learner”/],
])('%j is refused by name', (options, message) => expect(run(corpus, options)).rejects.toThrow(message));

test('a text is reopened as written, with the model that judged it', async () => {
  const { predictions, design, authors } = await run(corpus, { passage: 20, seed: 5 });
  const review = await Review.of(corpus, undefined, design, createRun());
  const ofFirst = predictions.filter(({ document }) => document === 0);
  expect(ofFirst.map((prediction) => review.textOf(prediction)).join(' ')).toBe(corpus[0].text);
  // A model that had seen these texts would name their true authors.
  const errors = predictions.filter(({ author, predicted }) => author !== predicted);
  expect(errors.length).toBeGreaterThan(20);
  for (const prediction of errors) {
    const { ranking } = (await review.attributorOf(prediction, createRun())).attribute(
      review.textOf(prediction),
    );
    expect(ranking[0].author).toBe(authors[prediction.predicted]);
  }
});

test('folds handed to other threads give the same answers', async () => {
  const handed = [];
  const map = (task, inputs) => (handed.push(task.name), THIS_THREAD.map(task, structuredClone(inputs)));
  const answers = async (pool) =>
    (await evaluate(corpus, { method: 'naive-bayes', passage: 10 }, createRun({ pool }))).predictions;
  expect(await answers({ size: 2, isEager: true, map })).toEqual(await answers(THIS_THREAD));
  expect(handed).toContain('fold');
});

test('progress only rises, and partial results come first', async () => {
  const [shares, partials] = [[], []];
  const host = {
    ...createRun({ progress: (share) => shares.push(share) }),
    partial: (part) => partials.push(part),
  };
  const final = await evaluate(corpus, { method: 'fusion', extras: EXTRAS }, host);
  expect(shares.filter((share, i) => share < shares[i - 1] - 1e-9)).toEqual([]);
  expect(shares.at(-1)).toBeCloseTo(1);
  expect(
    partials.map(({ accuracy, randomSplit, learningCurve }) => [accuracy, !!randomSplit, !!learningCurve]),
  ).toEqual([
    [final.accuracy, false, false],
    [final.accuracy, true, false],
    [final.accuracy, true, true],
  ]);
});

test('only the reliability plot pays for calibration, which sees no held-out work', async () => {
  const train = vi.spyOn(findMethod('naive-bayes'), 'train');
  const trainedOn = () =>
    train.mock.calls.map(([{ texts }]) => new Set(texts.map(({ document }) => document)));
  const { predictions } = await run(corpus, { folds: 2 });
  expect(train).toHaveBeenCalledTimes(2);

  train.mockClear();
  await run(corpus, { folds: 2, extras: ['reliability'] });
  expect(train.mock.calls.length).toBeGreaterThan(4);
  for (const documents of trainedOn())
    expect(
      new Set(predictions.filter(({ document }) => documents.has(document)).map(({ fold }) => fold)).size,
    ).toBe(1);
  train.mockRestore();
});

test('calibration learned in the folds tames the certainty of naive Bayes', async () => {
  const { accuracy, reliability } = await run(generateCorpus(4, 6, 1500), {
    passage: 40,
    extras: ['reliability'],
  });
  expect(accuracy).toSatisfy((value) => value > 0.3 && value < 0.9);
  expect(reliability.calibrationError).toBeLessThan(0.12);
});
