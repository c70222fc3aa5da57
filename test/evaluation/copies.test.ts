import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { METHODS, Review, createRun, evaluate } from '../../src/index.ts';

const run = (documents, options = {}, tested = undefined) =>
  evaluate(documents, { method: 'naive-bayes', test: tested, ...options });

/** Texts of one style under four random labels, each followed by what `twinOf` makes of it. */
function twice(twinOf, texts = 120, words = 120) {
  const random = new Random(4);
  return generateCorpus(1, texts, words).flatMap((document) => {
    const labelled = { ...document, author: `${random.below(4)}` };
    return [labelled, { ...labelled, work: `twin of ${document.work}`, ...twinOf(labelled, random) }];
  });
}
const nearCopy = ({ text }) => ({ text: `${text} finis` });

const isChance = (accuracy) => Math.abs(accuracy - 1 / 4) < 0.13;
const accuracyOf = async (...args) => (await run(...args)).accuracy;

test.each(METHODS.map(({ id }) => id))(
  'random labels on texts present twice give chance: %s',
  async (method) => {
    expect(
      await accuracyOf(
        twice(() => ({}), 300, 60),
        { method, folds: 3 },
      ),
    ).toSatisfy(isChance);
  },
);

test.each([
  ['near copies', nearCopy],
  ['copies with labels of their own', (_, random) => ({ author: `${random.below(4)}` })],
  ['copies that are all under another author', ({ author }) => ({ author: `${(Number(author) + 1) % 4}` })],
])('%s give chance under every split, audited or not', async (_, twinOf) => {
  const documents = twice(twinOf);
  for (const split of ['works', 'leave-one-out', 'random'])
    expect(await accuracyOf(documents, { split })).toSatisfy(isChance);
  expect(await accuracyOf(documents, { exclusions: { exactCopies: false, twoAuthors: false } })).toSatisfy(
    isChance,
  );
});

test('copies are kept apart when an only work is cut into blocks, and when books share only some rows', async () => {
  const documents = new Random(1).shuffle(twice(nearCopy));
  expect(await accuracyOf(documents.map((document) => ({ ...document, work: 'only' })))).toSatisfy(isChance);
  const inBooks = await run(documents.map((document, i) => ({ ...document, work: `${i % 7}` })));
  expect(inBooks.accuracy).toSatisfy(isChance);
  expect(inBooks.folds).toBe(5);
});

test('a test text that is also in the corpus is reported, and not trained on', async () => {
  const documents = twice(() => ({})).filter((_, i) => i % 2 === 0);
  const evaluation = await run(documents, {}, [
    ...documents.slice(0, 60),
    ...generateCorpus(1, 5, 50, 9).map((fresh) => ({ ...fresh, author: '0' })),
  ]);
  expect(evaluation).toMatchObject({ texts: 65, overlap: { documents: 60 } });
  expect(evaluation.accuracy).toSatisfy(isChance);
  expect(await run(documents, {}, documents)).toMatchObject({
    accuracy: 1,
    overlap: { documents: 120, accuracyWithout: null },
  });
});

test('a byline gives no author away, and is not shown as part of a scored text', async () => {
  const plain = twice(() => ({})).filter((_, i) => i % 2 === 0);
  const byline = (author) =>
    `Written for the paper by our own ${['Ana', 'Bo', 'Cy', 'Di'][author].repeat(3)}`;
  const documents = plain.map((document) => ({
    ...document,
    text: `Title\n\n${byline(document.author)}\n\n${document.text}`,
  }));
  const evaluation = await run(documents);
  expect(evaluation.accuracy).toSatisfy(isChance);
  expect(await accuracyOf(documents, { exclusions: { boilerplate: false } })).toBeGreaterThan(
    evaluation.accuracy + 0.1,
  );
  const [prediction] = evaluation.predictions;
  const review = await Review.of(documents, undefined, evaluation.design, createRun());
  expect(review.textOf(prediction)).toBe(plain[prediction.document].text);
});

test.each([
  [9, 100, 120],
  [500, 12, 120],
  [30, 100, 20],
])('%i reposts of each of %i texts of %i words stay in one fold', async (times, count, words) => {
  const random = new Random(2);
  const documents = generateCorpus(1, count, words).flatMap(({ text }, original) =>
    Array.from({ length: times }, (_, i) => {
      const edited = text.split(' ').with(random.below(words), `edit${'x'.repeat(i)}`);
      const name = `${original} ${i}`;
      return {
        name,
        work: name,
        author: `${original % 4}`,
        text: words > 20 ? edited.join(' ') : `via ${'x'.repeat(i)} ${text}`,
      };
    }),
  );
  const { predictions } = await run(documents);
  const folds = new Set(predictions.map(({ document, fold }) => `${Math.floor(document / times)} ${fold}`));
  expect(folds.size).toBe(count);
});

test('texts under one long footer are no copies of each other', async () => {
  const footer = generateCorpus(1, 1, 200, 7)[0].text;
  const documents = generateCorpus(3, 10, 40).map((document) => ({
    ...document,
    text: `${document.text}\n${footer}`,
  }));
  expect(await run(documents)).toMatchObject({ works: 30, notes: [] });
});

test('names that the corpus hides stay hidden, also under a preset', async () => {
  const names = ['Ashgrove', 'Birchall', 'Cedarholm', 'Dunmore'];
  const documents = generateCorpus(1, 120, 60).map((document, i) => ({
    ...document,
    author: names[i % 4],
    text: document.text.replace(/\. /g, ` ${names[i % 4]}. `),
  }));
  const hidden = { documents, exclusions: { ownNames: true } };
  expect(await accuracyOf(documents)).toBeGreaterThan(0.7);
  expect(await accuracyOf(hidden)).toSatisfy(isChance);
  expect((await evaluate(hidden, { preset: 'tfidf' })).accuracy).toSatisfy(isChance);
});
