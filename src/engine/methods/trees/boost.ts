import { sum } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import type { Run } from '../../numeric/run.ts';
import { Learner, type TreeKind } from './learner.ts';
import { classOfLeaf, leafOf, type TrainingTable } from './tree.ts';
import type { Member } from './trees.task.ts';

/** The trees see weights rounded to this many parts of an average row's. */
const UNIT = 32;

/** As in Weka, a sample whose tree makes no error is drawn again. */
const MOST_DRAWS = 10;

/** How the rows' shares reach a tree: as its weights, or as the odds of a bootstrap sample. */
export type Boosting = 'reweighting' | 'resampling';

/** AdaBoost.M1 (Freund and Schapire 1996). It stops at a tree that is perfect, or half wrong. */
export function boost(
  table: TrainingTable,
  kind: TreeKind,
  rounds: number,
  by: Boosting,
  run: Run,
): Member[] {
  const { labels, values } = table;
  const random = new Random(run.seed);
  const learner = new Learner(table, kind, by === 'resampling' ? 1 : UNIT);
  const members: Member[] = [];
  let shares = new Float64Array(labels.length).fill(1 / labels.length);
  for (let draws = 1; members.length < rounds; draws++) {
    const weights =
      by === 'resampling' ? resample(shares, random) : inWholeParts(shares, UNIT * labels.length);
    const tree = learner.learn(weights, random);
    const wrong = labels.map((label, row) =>
      Number(classOfLeaf(tree, leafOf(tree, values, row, labels.length)) !== label),
    );
    const error = sum(shares.map((share, row) => share * wrong[row]));
    if (error === 0 && by === 'resampling' && draws < MOST_DRAWS) continue;
    draws = 0;
    if (error === 0 || error >= 0.5) {
      if (members.length === 0) members.push({ tree, say: 1, rotation: null });
      break;
    }
    members.push({ tree, say: Math.log((1 - error) / error), rotation: null });
    shares = shares.map((share, row) => share / (2 * (wrong[row] ? error : 1 - error)));
    run.progress(members.length / rounds);
  }
  const says = sum(members.map(({ say }) => say));
  return members.map((member) => ({ ...member, say: member.say / says }));
}

/** How often each row comes up in as many draws as there are rows. */
export function resample(shares: Float64Array, random: Random): Int32Array {
  const counts = new Int32Array(shares.length);
  let [row, reached] = [0, shares[0]];
  for (const point of shares.map(() => random.next()).sort()) {
    while (point >= reached && row < shares.length - 1) reached += shares[++row];
    counts[row]++;
  }
  return counts;
}

/** Rounds the running total, so that the parts add up. */
function inWholeParts(shares: Float64Array, parts: number): Int32Array {
  let [total, given] = [0, 0];
  return new Int32Array(shares.length).map((_, row) => {
    const own = Math.round((total += shares[row]) * parts) - given;
    given += own;
    return own;
  });
}
