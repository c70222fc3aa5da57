import { expect, test, vi } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { evaluate } from '../../src/engine/evaluation/evaluate.ts';
import { evaluationTask } from '../../src/engine/evaluation/fold.task.ts';
import { prepareMaterial } from '../../src/engine/evaluation/material.ts';
import { toDesign } from '../../src/engine/evaluation/request.ts';
import { Review } from '../../src/engine/evaluation/review.ts';
import { tablesOf } from '../../src/report/evaluation/tables.ts';
import { findMethod } from '../../src/engine/methods/registry.ts';
import { THIS_THREAD, createRun } from '../../src/engine/numeric/run.ts';
import { crossValidate } from '../../src/engine/selection/cross-validate.ts';
import { inEnglish } from '../../src/notice.ts';

const EXTRAS = ['random', 'lengths', 'learning', 'reliability'];
const corpus = generateCorpus(3, 4, 600);
const run = (documents, request = {}, tested = undefined) =>
  evaluate({ documents, test: tested }, { method: 'naive-bayes', ...request }, createRun());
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
  const { authors, confusion, notices, chance, majority } = await run(training, {}, tested);
  expect(authors).toEqual(['A', 'B', '__proto__', 'Z']);
  expect(confusion).toEqual([
    [1, 1, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [1, 0, 0, 0],
  ]);
  expect([chance, majority]).toEqual([1 / 3, 2 / 3]);
  expect(notices.map(inEnglish).join(' ')).toMatch(/not scored: 2.*B, __proto__.*errors: Z/);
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
  const request = { passage: 30, seed: 3 };
  const sweep = { setting: 'prior', values: ['documents', 'uniform'] };
  const together = await run(corpus, { ...request, compare: [{ method: 'fusion' }], sweep });
  const fusion = await run(corpus, { ...request, method: 'fusion' });
  const uniform = await run(corpus, { ...request, settings: { prior: 'uniform' } });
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
      numbersIn([evaluation, tablesOf(evaluation)]).filter((number) => !Number.isFinite(number)),
    ).toEqual([]);
  },
);

test.each([
  [{ folds: 1 }, /“folds” must be a whole number from 2 to 100/],
  [{ passage: 'long' }, /“passage”/],
  [{ split: 'halves' }, /no split “halves”/],
  [{ split: 'test' }, /test corpus/],
  [{ sweep: { setting: 'prior', values: ['uniform'] } }, /from 2 to 50/],
  [{ sweep: { setting: 'size', values: [1, 2] } }, /no setting “size”/],
  [{ preset: 'fusion' }, /chooses its own methods/],
  [{ preset: 'rotation-forest', method: undefined, settings: { learner: 'c4.5' } }, /vary “learner”/],
])('%j is refused by name', (request, message) => expect(run(corpus, request)).rejects.toThrow(message));

test('a text is reopened as written, with the model that judged it', async () => {
  const { trials, design, authors } = await run(corpus, { passage: 20, seed: 5 });
  const review = await Review.of({ documents: corpus }, design, createRun());
  const ofFirst = trials.filter(({ document }) => document === 0);
  expect(ofFirst.map((trial) => review.textOf(trial)).join(' ')).toBe(corpus[0].text);
  // A model that had seen these texts would name their true authors.
  const errors = trials.filter(({ author, predicted }) => author !== predicted);
  expect(errors.length).toBeGreaterThan(20);
  for (const trial of errors) {
    const { ranking } = (await review.attributorOf(trial, createRun())).attribute(review.textOf(trial));
    expect(ranking[0].author).toBe(authors[trial.predicted]);
  }
});

test('folds handed to other threads give the same answers', async () => {
  const design = toDesign({ method: 'naive-bayes' }, false);
  const { set } = await prepareMaterial({ documents: corpus }, design, createRun());
  const jobs = set.texts.slice(0, 6).map((text) => ({
    ...design.contenders[0],
    training: set.texts.filter((other) => other !== text),
    effort: 1,
    heldOut: [0, 10, 20, 30].map((start) => text.tokens.subarray(start, start + 10)),
  }));
  const handed = [];
  const map = (task, inputs) => (handed.push(task.name), THIS_THREAD.map(task, structuredClone(inputs)));
  const answers = async (pool) =>
    (await crossValidate(evaluationTask, set, jobs, createRun({ pool }))).map(({ predicted }) => predicted);
  expect(await answers({ size: 2, isEager: true, map })).toEqual(await answers(THIS_THREAD));
  expect(handed).toContain('fold');
});

test('progress only rises, and partial results come first', async () => {
  const [shares, partials] = [[], []];
  const host = createRun({ progress: (share) => shares.push(share) });
  const final = await evaluate({ documents: corpus }, { method: 'fusion', extras: EXTRAS }, host, (partial) =>
    partials.push(partial),
  );
  expect(shares.filter((share, i) => share < shares[i - 1] - 1e-9)).toEqual([]);
  expect(shares.at(-1)).toBeCloseTo(1);
  expect(
    partials.map(({ accuracy, randomSplit, reliability }) => [accuracy, !!randomSplit, !!reliability]),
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
  const { trials } = await run(corpus, { folds: 2 });
  expect(train).toHaveBeenCalledTimes(2);

  train.mockClear();
  await run(corpus, { folds: 2, extras: ['reliability'] });
  expect(train.mock.calls.length).toBeGreaterThan(4);
  for (const documents of trainedOn())
    expect(
      new Set(trials.filter(({ document }) => documents.has(document)).map(({ fold }) => fold)).size,
    ).toBe(1);
  train.mockRestore();
});

test('calibration learned in the folds tames the certainty of naive Bayes', async () => {
  const { accuracy, reliability } = await run(generateCorpus(4, 6, 1500), {
    passage: 40,
    extras: ['reliability'],
  });
  expect(accuracy).toSatisfy((value) => value > 0.3 && value < 0.9);
  expect(reliability.calibrationError).toBeLessThan(0.07);
});
