import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { fitStack, logOddsOf } from '../../src/engine/attribution/stacking.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { METHODS } from '../../src/engine/methods/registry.ts';
import { range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { softmax } from '../../src/engine/numeric/softmax.ts';
import { calibrationFolds } from '../../src/engine/selection/calibration-folds.ts';
import { asEvidence } from '../../src/engine/selection/estimator.ts';
import { BENGALI, UNKNOWN } from './corpus.ts';

const setOf = async (documents) => (await prepare(documents, createRun())).trainingSet();

/** Passages whose author is drawn with the odds that these weights give their evidence and class sizes. */
function drawPassages(weights, sizeBias = 0) {
  const random = new Random(5);
  return range(8000).map((work) => {
    const evidence = weights.map(() => new Float64Array(4).map(() => 4 * random.next()));
    const passage = { work, evidence, sizes: [-1, -0.5, 0.5, 1].map((size) => (work % 2 ? size : -size)) };
    let left = random.next();
    const odds = softmax(logOddsOf(passage, { weights, sizeBias }));
    return { ...passage, author: odds.findIndex((share) => (left -= share) < 0) };
  });
}

test('finds the temperature that the passages were drawn with, and gives a single part no bias', () => {
  expect(fitStack(drawPassages([1.5]), [1])).toEqual({ weights: [expect.closeTo(1.5, 1)], sizeBias: 0 });
});

test('finds the weights and class-size bias of a stack, and no weight for a part that misleads', () => {
  expect(fitStack(drawPassages([1.2, 0.4, -0.1], -0.8), [0.4, 0.3, 0.3])).toEqual({
    weights: [expect.closeTo(1.2, 1), expect.closeTo(0.4, 1), 0],
    sizeBias: expect.closeTo(-0.8, 1),
  });
});

test.each(METHODS)(
  'calibration keeps the ranking of $id',
  async (method) => {
    const attributor = new Attributor(await trainModel(BENGALI, { method: method.id }));
    expect(attributor.model.calibration.knots).not.toEqual([]);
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
  const [{ heldOut }] = calibrationFolds(await setOf(generateCorpus(2, 40, 30)), 2);
  const works = heldOut.filter(({ author }) => author === 0).map(({ work }) => work / 2);
  expect(works).toEqual(range(20).map((i) => works[0] + i));
});

test.each([1, 2])(
  'knows whether it was tried only on works that it had read, with %i an author',
  async (works) => {
    const { calibration, openSet } = await trainModel(generateCorpus(3, works, 500));
    expect(calibration.sameWork).toBe(works === 1);
    expect(openSet.known).toEqual({ works: Array(3).fill(works), words: Array(3).fill(500 * works) });
  },
);

test('a few passages that were all told right do not make it certain', () => {
  const passages = range(8).map((i) => ({
    work: i,
    author: i % 2,
    sizes: [0, 0],
    evidence: [Float64Array.of(1 - (i % 2), i % 2)],
  }));
  // Laplace's rule of succession gives 9 in 10, and half of the doubt falls on the right author again.
  expect(softmax(logOddsOf(passages[0], fitStack(passages, [1])))[0]).toBeLessThan(0.96);
});
