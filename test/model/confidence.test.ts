import fc from 'fast-check';
import { expect, test } from 'vitest';
import { averaged, fitPerceptron } from '../../bench/refit/perceptron.ts';
import { oddsOf, someoneElseOf } from '../../src/engine/attribution/open-set/confidence.ts';
import { temperedTo } from '../../src/engine/attribution/open-set/temper.ts';
import { overallReliability } from '../../src/engine/attribution/reliability.ts';
import { range, sum } from '../../src/engine/numeric/arrays.ts';
import { outputsOf } from '../../src/engine/numeric/perceptron.ts';
import { Random } from '../../src/engine/numeric/random.ts';

const within = (min, max) => fc.double({ min, max, noNaN: true });

const anySignals = fc
  .record({
    lead: within(-1, 60),
    height: within(0, 60),
    variance: within(0, 100),
    typicality: within(-8, 3),
    oddMarks: within(-3, 6),
    oddOpeners: within(-3, 6),
    familiar: within(0, 1.2),
    rivalFamiliar: within(0, 1.5),
    leaderRegisterGap: within(0, 1),
    rivalRegisterGap: within(0, 1),
    fresh: within(1, 1e5),
    usualLead: within(-3, 30),
    leadDeviation: within(0.03, 30),
    record: within(-3, 6),
    candidates: fc.integer({ min: 2, max: 5000 }),
    knownWorks: fc.integer({ min: 1, max: 500 }),
    knownWords: within(1, 1e7),
    handicap: within(0, 1),
    textLacking: within(0, 1),
    nearestOverlap: within(0, 1),
    meanOverlap: within(0, 1),
    ownOverlap: within(0, 1),
    rivalOverlap: within(0, 1),
    isSingle: fc.boolean(),
  })
  .map((signals) => ({ ...signals, writers: signals.candidates, leadOverAll: signals.lead }));

const leaderOf = (signals) => 1 / (1 + sum(Object.values(oddsOf(signals)).map(Math.exp)));

test.each([['lead', 'leadOverAll'], ['height'], ['typicality'], ['familiar']])(
  'more %s never makes the leader less likely',
  (...names) => {
    fc.assert(
      fc.property(anySignals, within(0, 5), (signals, gain) => {
        const raised = {
          ...signals,
          ...Object.fromEntries(names.map((name) => [name, signals[name] + gain])),
        };
        expect(leaderOf(raised)).toBeGreaterThanOrEqual(leaderOf(signals) - 1e-12);
      }),
      { seed: 1 },
    );
  },
);

test('the prior moves the odds of someone else by Bayes’ rule', () => {
  // A third for each of the leader, the rivals and someone else, at odds of 1 to 3 beforehand.
  const even = { rivals: 0, outsider: 0 };
  expect([0, 0.25, 0.5].map((prior) => someoneElseOf(even, prior))).toEqual(
    [0, 1 / 3, 3 / 5].map((share) => expect.closeTo(share, 12)),
  );
});

test('tempering gives the leader the odds that were asked for, and keeps the order', () => {
  const logits = fc.uniqueArray(fc.integer({ min: -500, max: 500 }), { minLength: 2, maxLength: 30 });
  fc.assert(
    fc.property(logits, within(-12, -0.1), (given, odds) => {
      const shares = [...temperedTo(odds, Float64Array.from(given.toSorted((a, b) => b - a)))];
      expect(shares[0]).toBeCloseTo(1 / (1 + Math.exp(odds)), 5);
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    }),
    { seed: 1 },
  );
});

test('outsiders weigh a quarter in the reliability, however many they are', () => {
  const outsiders = range(9).map(() => ({ probability: 0.95, isRight: false, isOutsider: true }));
  const { calibrationError } = overallReliability([
    ...outsiders,
    { probability: 0.95, isRight: true, isOutsider: false },
  ]);
  expect(calibrationError).toBeCloseTo(0.95 - 0.75);
});

test('the fit finds the odds that its examples were drawn with, and no slope against a rising input', () => {
  const random = new Random(3);
  const examples = range(6000).map(() => {
    const inputs = range(3).map(() => 4 * random.next() - 2);
    const share = 1 / (1 + Math.exp(inputs[0] - 0.2 * inputs[1] + inputs[2] ** 2 - 1));
    return {
      inputs: [-inputs[0], -inputs[1], inputs[2]],
      prior: [0],
      label: Number(random.next() > share),
      weight: 1,
    };
  });
  const network = averaged(
    [1, 2].map((seed) => fitPerceptron(examples, { units: 6, rising: 2, decay: 0.3, jitter: 0 }, seed)),
  );
  const [base, ...moved] = [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1.5],
  ].map((inputs) => outputsOf(network, inputs)[0]);
  const [rising, falling, curved] = moved.map((output) => output - base);
  expect(rising).toBeCloseTo(1, 0);
  expect(falling).toBeCloseTo(0, 1);
  expect(curved).toBeCloseTo(-2.25, 0);
});
