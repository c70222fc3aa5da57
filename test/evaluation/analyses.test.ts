import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import {
  Review,
  createRun,
  describeEvaluation,
  evaluate,
  evaluationTables,
  inEnglish,
  trainModel,
  Attributor,
} from '../../src/index.ts';
import { readSavedEvaluation } from '../../src/io/files/saved-evaluation.ts';

const run = (documents, options = {}) => evaluate(documents, { method: 'naive-bayes', ...options });
const kindsOf = ({ notes }) => notes.map(({ kind }) => kind);
const withFields = (documents, fieldsOf) =>
  documents.map((document, i) => ({ ...document, fields: fieldsOf(i, document) }));

test('rows without a work are said to be split at random, and are not set beside a random split', async () => {
  const rows = generateCorpus(3, 20, 30).map((row, i) => ({
    ...row,
    name: `a.csv:${i}`,
    work: `a.csv:${i}`,
  }));
  const evaluation = await run(rows, { extras: ['random'] });
  expect(inEnglish(describeEvaluation(evaluation)[0])).toMatch(/split at random into 5 folds/);
  expect([kindsOf(evaluation), evaluation.randomSplit]).toEqual([['rows-as-works'], undefined]);
  expect((await run(generateCorpus(3, 20, 30))).rowsAsWorks).toBe(false);
});

test('the random split scores texts as long as the test corpus’s, or claims no flattery', async () => {
  const [long, short] = [generateCorpus(3, 2, 2500), generateCorpus(3, 40, 12, 2)];
  const { randomSplit, accuracy } = await run(long, { test: short, extras: ['random'] });
  expect(randomSplit).toMatchObject({ medianWords: 12, flattery: randomSplit.accuracy - accuracy });
  expect((await run(short, { test: long, extras: ['random'] })).randomSplit.flattery).toBeNull();
});

test.each(['naive-bayes', 'blend'])(
  '%s trains on other writers, and never scores or names them',
  async (method) => {
    const mark = (document) => ({ ...document, otherWriter: document.author === 'author 0' });
    const documents = generateCorpus(3, 3, 200).map(mark);
    // Unmarked here, and with one of the other writer's texts filed under a candidate.
    const tested = generateCorpus(3, 2, 200, 2);
    tested[0].author = 'author 1';
    const evaluation = await run(documents, { method, test: tested, extras: ['reliability'] });
    expect(evaluation).toMatchObject({ authors: ['author 1', 'author 2'], texts: 5 });
    expect(evaluation.predictions.every(({ predicted }) => predicted < 2)).toBe(true);

    const review = await Review.of(documents, tested, evaluation.design, createRun());
    const attributor = await review.attributorOf(evaluation.predictions[0], createRun());
    expect(attributor.model).toMatchObject({ authors: ['author 1', 'author 2'], otherWriters: 1 });
    expect(attributor.attribute(tested[0].text).verdict).not.toBe('author');
    expect((await run(documents, { method })).texts).toBe(6);
  },
);

test('texts by one author have no kappa', async () => {
  const { kappa, intervals } = await run(generateCorpus(3, 2, 300), { test: generateCorpus(1, 9, 20, 2) });
  expect([kappa, intervals.kappa]).toEqual([null, null]);
});

test('each value of a field is held out in turn, and many values in runs of their order', async () => {
  const documents = withFields(generateCorpus(3, 5, 200), (i) =>
    i < 12 ? { year: `${8 + Math.floor(i / 3)}` } : {},
  );
  const each = await run(documents, { foldBy: 'year' });
  expect(each.byGroup.map(({ value, texts }) => [value, texts])).toEqual(
    ['8', '9', '10', '11'].map((year) => [year, 3]),
  );
  expect(each.predictions.map(({ document, fold }) => fold - Math.floor(document / 3))).toEqual(
    Array(12).fill(0),
  );
  expect(each.notes).toEqual([{ kind: 'without-field', values: { count: 3 } }]);
  const runs = await run(documents, { foldBy: 'year', folds: 2 });
  expect(runs.byGroup.map(({ value }) => value)).toEqual(['8 – 9', '10 – 11']);
});

/** Six books in styles of their own, under two meaningless labels, each in four parts. */
const parts = generateCorpus(6, 4, 1500).map((part, i) => ({
  ...part,
  work: part.author,
  author: `${i % 2}`,
  fields: { part: `${Math.floor(i / 6)}` },
}));

test('a field that cuts across works is said to flatter', async () => {
  expect(kindsOf(await run(parts, { foldBy: 'part' }))).toEqual(['works-across-folds']);
});

test('a target takes the place of the author, and folds by author keep a model from knowing them instead', async () => {
  const documents = withFields(generateCorpus(12, 4, 1500), (i) => ({ side: i % 2 ? 'left' : 'right' }));
  const byWork = await run(documents, { target: 'side' });
  const byAuthor = await run(documents, { target: 'side', foldBy: 'author' });
  expect([byWork.authors, kindsOf(byWork), kindsOf(byAuthor)]).toEqual([
    ['left', 'right'],
    ['authors-across-folds'],
    [],
  ]);
  expect(byWork.accuracy).toBeGreaterThan(byAuthor.accuracy + 0.2);
});

test('a work whose parts differ in the target stays in one fold', async () => {
  const { predictions } = await run(parts, { target: 'part', folds: 3 });
  expect(new Set(predictions.map(({ document, fold }) => `${parts[document].work} ${fold}`)).size).toBe(6);
});

test('an author left out gets the verdicts of a model trained without them', async () => {
  const [documents, tested] = [generateCorpus(3, 4, 1500), generateCorpus(3, 15, 200, 2)];
  const { openSet } = await run(documents, { test: tested, extras: ['open-set'] });
  expect([openSet.outsiders.texts, openSet.outsiders.right, openSet.candidates.texts]).toEqual([45, 0, 90]);
  for (const { author, wrong } of openSet.perAuthor) {
    const others = documents.filter((document) => document.author !== author);
    const attributor = new Attributor(await trainModel(others, { method: 'naive-bayes' }));
    const named = tested.filter(
      (text) => text.author === author && attributor.attribute(text.text).verdict === 'author',
    );
    expect(wrong).toBe(named.length);
  }
  const { right, outsiders } = openSet.cuts.find(({ from }) => from === 0.9);
  expect([90 * right, 45 * outsiders]).toEqual([
    expect.closeTo(openSet.candidates.right),
    expect.closeTo(openSet.outsiders.wrong),
  ]);
  await expect(run(generateCorpus(2, 2, 50), { extras: ['open-set'] })).rejects.toThrow(/three authors/);
});

test('a work is stable from some length on, unless it is filed under the wrong author', async () => {
  const tested = generateCorpus(3, 3, 4000, 2).map((document, i) =>
    i === 0 ? { ...document, author: 'author 1' } : document,
  );
  const { sampleSize } = await run(generateCorpus(3, 2, 4000), { test: tested, extras: ['sample-size'] });
  expect(sampleSize.lengths).toEqual([50, 100, 200, 500, 1000, 2000]);
  expect(sampleSize.works.find(({ work }) => work === 'work 0').stableFrom).toBeNull();
  const stable = sampleSize.works.filter(({ stableFrom }) => stableFrom !== null);
  expect(stable.length).toBeGreaterThan(5);
  for (const { right, stableFrom } of stable) {
    const first = sampleSize.lengths.indexOf(stableFrom);
    expect([Math.min(...right.slice(first)) >= 0.95, right[first - 1] < 0.95]).toEqual([true, true]);
  }
});

test('every analysis survives saving, and a damaged run is refused', async () => {
  const evaluation = await run(
    withFields(generateCorpus(3, 4, 300), (i) => ({ half: `${i < 6}` })),
    {
      foldBy: 'half',
      compare: [{ method: 'fusion' }],
      sweep: { setting: 'prior', values: ['documents', 'uniform'] },
      extras: ['random', 'lengths', 'learning', 'reliability', 'open-set', 'sample-size'],
    },
  );
  const saved = { version: 2, source: { revision: 'r' }, isComplete: true, evaluation };
  expect(readSavedEvaluation(structuredClone(saved))).toEqual(saved);
  expect(evaluationTables(evaluation)).toHaveLength(16);
  for (const damaged of [
    null,
    { ...saved, version: 3 },
    { ...saved, evaluation: { ...evaluation, confusion: [[1]] } },
  ])
    expect(() => readSavedEvaluation(damaged)).toThrow(/damaged/);
});
