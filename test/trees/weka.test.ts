import { expect, test } from 'vitest';
import { LEARNERS, ourAnswers } from '../../bench/peers/learners.ts';
import { blobs } from './table.ts';

const [training, tested] = [blobs(600, 1), blobs(2000, 2)];
const rightOf = async (recipe) =>
  (await ourAnswers(recipe, training, tested)).predicted.filter((label, row) => label === tested.labels[row])
    .length;

// How many of the 2,000 rows Weka 3.6.14 gets right, with the options in LEARNERS. One standard error is 22 rows.
test.each([
  ['C4.5', 1122],
  ['best-first tree', 1148],
  ['bagging', 1281],
  ['AdaBoost', 1295],
  ['random forest', 1359],
  ['rotation forest', 1452],
])('%s is within a standard error of Weka', async (name, weka) => {
  expect(Math.abs((await rightOf(LEARNERS[name][0])) - weka)).toBeLessThanOrEqual(22);
});

test('an unpruned best-first tree, which draws nothing at random, equals Weka’s', async () => {
  expect(await rightOf({ ...LEARNERS['best-first tree'][0], pruning: 'none' })).toBe(1152);
});
