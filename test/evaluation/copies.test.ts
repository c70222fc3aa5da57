import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { evaluate } from '../../src/engine/evaluation/evaluate.ts';
import { Review } from '../../src/engine/evaluation/review.ts';
import { METHODS } from '../../src/engine/methods/registry.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { createRun } from '../../src/engine/numeric/run.ts';

const run = (documents, request = {}, tested = undefined) =>
  evaluate({ documents, test: tested }, { method: 'naive-bayes', ...request }, createRun());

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
  const [trial] = evaluation.trials;
  const review = await Review.of({ documents }, evaluation.design, createRun());
  expect(review.textOf(trial)).toBe(plain[trial.document].text);
});
