import { expect, test } from 'vitest';
import { intervalsOf, wilsonInterval } from '../../src/engine/selection/intervals.ts';
import { scoresOf } from '../../src/engine/selection/metrics.ts';
import { pairedTests } from '../../src/engine/selection/paired-test.ts';
import { reliabilityOf } from '../../src/engine/attribution/reliability.ts';
import { range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';

const near = (value, digits = 4) => expect.closeTo(value, digits);
const truthOf = (authors, works) => ({ authors, works, authorCount: 2, workCount: Math.max(...works) + 1 });

test('Table 13 of Anisuzzaman and Salam (2018)', () => {
  const scores = scoresOf([
    [100, 0, 0],
    [5, 91, 4],
    [4, 3, 93],
  ]);
  expect(scores).toMatchObject({
    accuracy: near(0.9467),
    macroPrecision: near(0.9481),
    macroRecall: near(0.9467),
    kappa: near(0.92),
  });
  expect(scores.perAuthor.map(({ precision }) => precision.toFixed(3))).toEqual(['0.917', '0.968', '0.959']);
});

test('authors never predicted, never true, or neither, score as in scikit-learn', () => {
  const scores = scoresOf([
    [3, 1, 0, 1, 0],
    [1, 3, 0, 0, 0],
    [1, 2, 0, 0, 0],
    [0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0],
  ]);
  expect(scores).toMatchObject({
    macroPrecision: near(0.275),
    macroRecall: near(0.3375),
    macroF1: near(0.3),
    kappa: near(0.2421),
  });
  expect(
    scoresOf([
      [4, 0],
      [0, 0],
    ]),
  ).toMatchObject({ accuracy: 1, macroF1: 1, kappa: null });
});

test('Wilson intervals equal SciPy’s, and a few right answers leave doubt', () => {
  expect(wilsonInterval(81, 263)).toEqual([near(0.2553), near(0.3662)]);
  const authors = range(12).map((i) => i % 2);
  expect(intervalsOf(truthOf(authors, range(12)), authors, 1)).toEqual({
    accuracy: [near(0.7575), 1],
    macroF1: [near(0.7575), 1],
    kappa: [near(0.515), 1],
  });
  expect(intervalsOf(truthOf([0, 0], [0, 0]), [0, 1], 1)).toBeNull();
});

test('intervals cover the true accuracy when works differ, where a binomial one does not', () => {
  const random = new Random(7);
  const works = range(30 * 40).map((i) => i % 30);
  const authors = works.map((work) => work % 2);
  const covers = ([low, high]) => low <= 0.7 && 0.7 <= high;
  const trials = range(60).map((seed) => {
    const ease = range(30).map(() => 0.4 + 0.6 * random.next());
    const right = works.map((work) => random.next() < ease[work]);
    const predicted = authors.map((author, i) => (right[i] ? author : 1 - author));
    return [
      intervalsOf(truthOf(authors, works), predicted, seed).accuracy,
      wilsonInterval(right.filter(Boolean).length, right.length),
    ];
  });
  expect(trials.filter(([ours]) => covers(ours)).length).toBeGreaterThanOrEqual(53);
  expect(trials.filter(([, binomial]) => covers(binomial)).length).toBeLessThan(45);
});

test('kappa’s interval covers the truth, and stays near 0 for a method that always names one author', () => {
  const random = new Random(7);
  const works = range(30 * 40).map((i) => i % 30);
  const authors = works.map((work) => Number(work % 3 === 0));
  const kappaOf = (predicted, seed) => intervalsOf(truthOf(authors, works), predicted, seed).kappa;
  // 70% right for both authors gives 56.7% of the answers to the first, who has two thirds of the texts.
  const byChance = (2 / 3) * 0.5667 + (1 / 3) * 0.4333;
  const kappa = (0.7 - byChance) / (1 - byChance);
  const covering = range(60).filter((seed) => {
    const ease = range(30).map(() => 0.4 + 0.6 * random.next());
    const predicted = authors.map((author, i) => (random.next() < ease[works[i]] ? author : 1 - author));
    const [low, high] = kappaOf(predicted, seed);
    return low <= kappa && kappa <= high;
  });
  expect(covering.length).toBeGreaterThanOrEqual(53);
  expect(
    Math.max(
      ...kappaOf(
        authors.map(() => 0),
        1,
      ).map(Math.abs),
    ),
  ).toBeLessThan(0.1);
  expect(intervalsOf(truthOf([0, 0, 1, 1], range(4)), [0, 0, 1, 1], 1).kappa).toEqual([near(0.0202), 1]);
});

/** Two methods' answers, of which the second has `leads[work]` more right. */
function rivalsWith(leads) {
  const works = leads.flatMap((lead, work) => range(Math.abs(lead)).map(() => work));
  const [first, second] = [1, -1].map((sign) => works.map((work) => Number(sign * leads[work] > 0)));
  return [
    truthOf(
      works.map(() => 0),
      works,
    ),
    first,
    second,
  ];
}

test('the paired test equals SciPy’s permutation and sign tests, with Holm’s adjustment', () => {
  const [truth, first, second] = rivalsWith([3, 1, -1, 2, 2, 4]);
  expect(pairedTests(truth, first, [second], 1)).toMatchObject([{ accuracy: 11 / 13, p: 0.09375 }]);
  expect(pairedTests(truth, first, [first, second], 1)).toMatchObject([
    { accuracy: 0, interval: [0, 0], p: 1 },
    { p: 0.1875 },
  ]);
  const [many, one, other] = rivalsWith(range(40).map((i) => (i < 28 ? 1 : -1)));
  expect(pairedTests(many, one, [other], 1)[0].p).toBeCloseTo(0.0166, 2);
});

test('calibration error, worked by hand', () => {
  const claims = [1, 0.9, 0.55, 0.55].map((probability) => ({ probability }));
  const { calibrationError, bins } = reliabilityOf(claims, [true, false, true, true]);
  expect(calibrationError).toBeCloseTo((2 * 0.45 + 2 * 0.45) / 4, 12);
  expect(bins.map(({ from, texts }) => [from, texts])).toEqual([
    [0.5, 2],
    [0.9, 2],
  ]);
});
