import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { likeFolds, likenessOf } from '../../src/engine/attribution/like-folds.ts';
import { fitLogistic, fitSharpness } from '../../src/engine/attribution/logistic.ts';
import { fitThresholds } from '../../src/engine/attribution/thresholds.ts';
import { sizeOf, textsByAuthor } from '../../src/engine/corpus/training-set.ts';
import { asEvidence } from '../../src/engine/methods/method.ts';
import { METHODS } from '../../src/engine/methods/registry.ts';
import { withoutNames } from '../../src/engine/methods/svm/names.ts';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { prepareTraining, trainModel } from '../../src/engine/attribution/train.ts';
import { mean, range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { softmax } from '../../src/engine/numeric/softmax.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { BENGALI, UNKNOWN } from './corpus.ts';

const setOf = async (documents) => (await prepareTraining(documents, {}, createRun())).set;

/** Examples whose author is drawn with the odds that these weights give their evidence. */
function drawExamples(weights, count = 4000) {
  const random = new Random(5);
  return range(count).map((work) => {
    const evidence = weights.map(() => new Float64Array(4).map(() => 4 * random.next()));
    const odds = softmax(
      evidence[0].map((_, author) =>
        weights.reduce((total, weight, i) => total + weight * evidence[i][author], 0),
      ),
    );
    let left = random.next();
    return { author: odds.findIndex((share) => (left -= share) < 0), work, evidence };
  });
}

test('finds the temperature that the examples were drawn with', () => {
  expect(fitSharpness(drawExamples([1.5]))).toBeCloseTo(1.5, 1);
});

test('finds the weights of a mix, and none for a part that misleads', () => {
  const prior = { weights: [1, 1, 1], weightSpreads: [10, 10, 10], offsetSpread: 0 };
  const { weights } = fitLogistic(drawExamples([1.2, 0.4, -0.1]), prior);
  expect(weights).toEqual([expect.closeTo(1.2, 1), expect.closeTo(0.4, 1), 0]);
});

test('asks for a higher probability where the usual claims were often wrong', () => {
  const claim = (author, probability) => ({
    author,
    logits: Float64Array.of(probability, 1 - probability).map(Math.log),
  });
  const sound = range(50).map(() => claim(0, 0.98));
  expect(fitThresholds(sound).sure).toBe(0.92);
  expect(fitThresholds([...sound, ...range(20).map(() => claim(1, 0.95))]).sure).toBeCloseTo(0.95);
});

test.each(METHODS)(
  'calibration keeps the ranking of $id',
  async (method) => {
    const attributor = new Attributor(await trainModel(BENGALI, { method: method.id }));
    expect(attributor.model.calibration.calibrated).toBe(true);
    for (const text of UNKNOWN.flatMap((whole) => [whole, whole.slice(0, 40)])) {
      const evidence = [
        ...asEvidence(
          method,
          Float64Array.from(attributor.attribute(text).ranking, ({ score }) => score),
        ),
      ];
      expect(evidence).toEqual(evidence.toSorted((a, b) => b - a));
    }
  },
  60_000,
);

test('holds out a long list of works in runs', async () => {
  const [{ heldOut }] = likeFolds(await setOf(generateCorpus(2, 40, 30)), 1, 2);
  const works = heldOut.filter(({ author }) => author === 0).map(({ work }) => work / 2);
  expect(works).toEqual(range(20).map((i) => works[0] + i));
});

test('keeps the authors in proportion when their works differ in size', async () => {
  const uneven = [...generateCorpus(2, 2, 1000), { ...generateCorpus(1, 1, 6000, 2)[0], work: 'long' }];
  const set = await setOf(uneven);
  const wholes = textsByAuthor(set).map(sizeOf);
  for (const { training } of likeFolds(set, 1, 2)) {
    const shares = textsByAuthor({ ...set, texts: training }).map(
      (texts, author) => sizeOf(texts) / wholes[author],
    );
    expect(Math.abs(shares[0] - shares[1])).toBeLessThan(0.12);
  }
});

test('knows when it was tried only on works that it had read', async () => {
  const [single, several] = await Promise.all([1, 2].map((works) => setOf(generateCorpus(3, works, 500))));
  expect(likenessOf(single, likeFolds(single, 1))).toEqual({ worksLacking: 0, sameWork: 1 });
  expect(likenessOf(several, likeFolds(several, 1))).toEqual({ worksLacking: 0.5, sameWork: 0 });
});

test('drops a name that fills one work, and keeps a habit and an only work', async () => {
  const texts = [
    ['A', 'Emma thus went. Emma thus sat. Emma ate. Emma slept.'],
    ['A', 'He thus came, and thus he left, as one does.'],
    ['B', 'Pip ran. Pip hid. Pip wept. Pip grew.'],
  ];
  const set = await setOf(texts.map(([author, text], i) => ({ name: `${i}`, author, work: `${i}`, text })));
  expect(withoutNames(set).texts.map(({ tokens }) => set.lexicon.text(tokens))).toEqual([
    'thus went. thus sat. ate. slept.',
    texts[1][1],
    texts[2][1],
  ]);
});

test('does not let an author with ten times the text draw the other’s passages', async () => {
  const ofAuthor = (author, ...shape) => generateCorpus(2, ...shape).filter((_, i) => i % 2 === author);
  const attributor = new Attributor(
    await trainModel([...ofAuthor(0, 4, 20_000), ...ofAuthor(1, 4, 2000, 2)]),
  );
  const recalls = [0, 1].map((author) =>
    mean(
      ofAuthor(author, 200, 300, 3).map((unseen) =>
        Number(attributor.attribute(unseen.text).ranking[0].author === unseen.author),
      ),
    ),
  );
  expect(Math.min(...recalls)).toBeGreaterThan(0.35);
});
