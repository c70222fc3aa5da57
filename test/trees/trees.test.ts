import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { THIS_THREAD, createRun } from '../../src/engine/numeric/run.ts';
import { bestSize, expansionOrder } from '../../src/engine/methods/trees/best-first.ts';
import { resample } from '../../src/engine/methods/trees/boost.ts';
import { pessimisticErrors } from '../../src/engine/methods/trees/c45.ts';
import { drawRotation, spansOf } from '../../src/engine/methods/trees/draw-rotation.ts';
import { vote } from '../../src/engine/methods/trees/ensemble.ts';
import { Grower } from '../../src/engine/methods/trees/grower.ts';
import { trainEnsemble } from '../../src/engine/methods/trees/train-ensemble.ts';
import { blobs, tableOf } from './table.ts';

const C45 = { learner: 'c4.5', pruning: 'post', variation: 'none', trees: 1 };
const train = (rows, recipe = {}) => trainEnsemble(tableOf(rows), { ...C45, ...recipe }, createRun());
const times = (count, row) => range(count).map(() => row);
/** One feature that counts up from 1, with these classes. */
const inLine = (labels) => [...labels].map((label, i) => [i + 1, Number(label)]);

/** Breadth first, as [feature, threshold]. */
function splitsOf({ members: [{ tree }] }) {
  return [...tree.features].flatMap((feature, node) =>
    feature < 0 ? [] : [[feature, tree.thresholds[node]]],
  );
}

test('C4.5 cuts midway between the classes, and a leaf votes with its shares', async () => {
  const ensemble = await train([...times(3, [1, 0]), [1, 1], ...times(4, [2, 1])]);
  expect(splitsOf(ensemble)).toEqual([[0, 1.5]]);
  expect([...vote(ensemble, Float32Array.of(1.5))]).toEqual([0.75, 0.25]);
  expect([...vote(ensemble, Float32Array.of(1.6))]).toEqual([0, 1]);
});

test('C4.5 takes the best gain ratio, but only among features of at least average gain', async () => {
  // Of 10 + 10 rows, feature 0 parts 8 + 2 from 2 + 8: gain .278, ratio .278.
  // Feature 1 parts 4 + 0 from 6 + 10: gain .236, ratio .328. The average gain is .257.
  const rows = [
    ...times(4, [0, 0, 0]),
    ...times(4, [0, 1, 0]),
    ...times(2, [1, 1, 0]),
    ...times(2, [0, 1, 1]),
    ...times(8, [1, 1, 1]),
  ];
  expect(splitsOf(await train(rows, { pruning: 'none' }))[0]).toEqual([0, 0.5]);
  // A third that parts 6 + 4 from 4 + 6 has gain .029, and brings the average down to .181.
  const withWeak = rows.map(([a, b, label], i) => [a, b, Number(i >= 6 && i < 16), label]);
  expect(splitsOf(await train(withWeak, { pruning: 'none' }))[0]).toEqual([1, 0.5]);
});

test('C4.5 leaves no row alone in a leaf', async () => {
  expect(splitsOf(await train([[1, 1], ...times(9, [2, 0])], { pruning: 'none' }))).toEqual([]);
  expect(splitsOf(await train([...times(2, [1, 1]), ...times(9, [2, 0])]))).toEqual([[0, 1.5]]);
});

test('a leaf promises the errors at the upper limit of 25% confidence', () => {
  // With no error, the rate p at which (1 − p)⁶ = .25; with 2 in 5, Wilson's limit for 2.5 in 5.
  expect(pessimisticErrors(6, 0)).toBeCloseTo(6 * 0.2063, 3);
  expect(pessimisticErrors(5, 2)).toBeCloseTo(5 * 0.6444, 3);
});

test('C4.5 prunes a split that mends one error by luck', async () => {
  // As a leaf, 4 errors in 11 rows promise 5.62; as two, 2 in 5 and 1 in 6 promise 3.22 + 2.30, within the slack.
  const rows = [...times(2, [1, 0]), ...times(3, [1, 1]), ...times(5, [2, 0]), [2, 1]];
  expect(splitsOf(await train(rows, { pruning: 'none' }))).toEqual([[0, 1.5]]);
  expect(splitsOf(await train(rows))).toEqual([]);
});

test('a best-first tree cuts by Gini', async () => {
  // After 4 rows the impurity is 6/10 · 4/9 = .267; after 8 it is 8/10 · 1/2 = .4.
  const ensemble = await train(inLine('0000111100'), { learner: 'best-first', pruning: 'none' });
  expect(splitsOf(ensemble)).toEqual([
    [0, 4.5],
    [0, 8.5],
  ]);
});

test('a best-first tree expands the best node reached, and its size comes from the folds’ errors', () => {
  const node = (gain, left = {}, right = {}) => ({ split: { gain, left, right } });
  const order = expansionOrder(node(1, node(2, node(9)), node(5, node(1.5), node(3))));
  expect(order.map(({ split }) => split.gain)).toEqual([1, 5, 3, 2, 9, 1.5]);
  // Together: 10, 7, 8, 5, 5.
  const curves = [
    [5, 3, 4, 1, 1],
    [5, 4],
  ];
  expect([bestSize(curves, 'pre'), bestSize(curves, 'post')]).toEqual([1, 3]);
});

test('AdaBoost gives each tree the log odds of its being right', async () => {
  // The first tree errs on 2 rows of 12, which then weigh as much as the other 10. That turns the right-hand leaf,
  // whose 4 rows of class 1 now weigh 4/20, and the second tree errs on those.
  const rows = [...times(6, [1, 0]), ...times(2, [2, 0]), ...times(4, [2, 1])];
  const { members } = await train(rows, { variation: 'boosting', trees: 2, pruning: 'none' });
  const says = [Math.log(10 / 2), Math.log(16 / 4)];
  expect(members.map(({ say }) => say)).toEqual(says.map((say) => expect.closeTo(say / Math.log(20), 9)));
});

test.each(['entropy', 'gini'])('the best cut by %s equals a plain search', (impurity) => {
  const row = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.nat(3), fc.integer({ min: 1, max: 3 }));
  const weightOf = (rows) => rows.reduce((total, [, , weight]) => total + weight, 0);
  const impurityOf = (rows) =>
    range(4)
      .map((label) => weightOf(rows.filter(([, own]) => own === label)) / weightOf(rows))
      .reduce((total, p) => total + (impurity === 'gini' ? p * (1 - p) : p && -p * Math.log2(p)), 0);

  const property = fc.property(
    fc.array(row, { minLength: 2, maxLength: 80, size: 'max' }),
    fc.boolean(),
    (rows, exhaustive) => {
      fc.pre(impurityOf(rows) > 0);
      const gains = rows.flatMap(([threshold]) => {
        const sides = [rows.filter(([x]) => x <= threshold), rows.filter(([x]) => x > threshold)];
        if (sides[1].length === 0) return [];
        const [left, right] = sides.map((side) => weightOf(side) * impurityOf(side));
        return impurityOf(rows) - (left + right) / weightOf(rows);
      });
      const table = tableOf(rows.map(([x, label]) => [x / 7, label]));
      let found;
      new Grower(table, { impurity, exhaustive, mostWeight: weightOf(rows) }).grow(
        Int32Array.from(rows, ([, , weight]) => weight),
        (_, search) => ((found = search(0, 1)), null),
      );
      expect(found?.gain ?? -1).toBeCloseTo(Math.max(-1, ...gains), 6);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a rotation’s axes are orthonormal after min-max scaling, and one lies along the rows', () => {
  const table = tableOf(range(40).map((i) => [i, 10 * i, -2 * i, i % 2]));
  const spans = spansOf(table);
  const { sources, weights } = drawRotation(table, spans, 'pca', new Random(1));
  const axes = range(3).map((axis) => range(3).map((j) => weights[3 * axis + j] * spans[sources[j]]));
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  axes.forEach((a, i) => axes.forEach((b, j) => expect(dot(a, b)).toBeCloseTo(Number(i === j), 5)));
  const line = Array.from(sources, (feature) => (feature === 2 ? -1 : 1) / Math.sqrt(3));
  expect(Math.max(...axes.map((axis) => Math.abs(dot(axis, line))))).toBeCloseTo(1, 5);
});

test.each(['bootstrap', 'pca'])(
  'an ensemble by %s is the same on any number of threads',
  async (variation) => {
    const on = (size) =>
      trainEnsemble(
        blobs(100, 1),
        { ...C45, variation, trees: 5 },
        createRun({ pool: { ...THIS_THREAD, size, isEager: true } }),
      );
    expect(await on(3)).toEqual(await on(1));
  },
);

test('boosting by resampling draws as many rows as there are, each as often as its share', () => {
  const shares = new Float64Array(4000).map((_, row) => [0, 1, 3, 0][row % 4] / 4000);
  const counts = resample(shares, new Random(1));
  const drawn = [0, 1, 2, 3].map((kind) => sum(counts.filter((_, row) => row % 4 === kind)) / 4000);
  expect(sum(counts)).toBe(4000);
  expect(drawn).toEqual([0, expect.closeTo(0.25, 1), expect.closeTo(0.75, 1), 0]);
});
