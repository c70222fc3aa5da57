import type { Support } from '../../options/exploration.ts';
import { groupBy, mean, range } from '../numeric/arrays.ts';
import { leafOrder, type Branch, type Tree } from './tree.ts';

interface Clade {
  members: number[];
  support: number;
}

/**
 * The clades whose support is over a half, and at least `strength`. A branch's height is the number of levels
 * below it. Its children stand as in the last tree, so that neighbours are alike even where the trees disagree.
 */
export function consensusTree(trees: readonly Tree[], rule: Support, strength = 0.5): Tree {
  const { leaves } = trees[0];
  const kept = (rule === 'exact' ? countClades(trees) : transferSupport(trees))
    .filter(({ support }) => support > 0.5 && support >= strength)
    .sort((a, b) => a.members.length - b.members.length);

  const positions: number[] = [];
  leafOrder(trees.at(-1)!).forEach((leaf, position) => (positions[leaf] = position));
  const topmost = range(leaves);
  const branches: Branch[] = [];
  for (const { members, support } of kept) {
    const children = [...new Set(members.map((leaf) => topmost[leaf]))].sort(
      (a, b) => positions[a] - positions[b],
    );
    const height = 1 + Math.max(...children.map((child) => branches[child - leaves]?.height ?? 0));
    for (const leaf of members) topmost[leaf] = leaves + branches.length;
    positions.push(mean(members.map((leaf) => positions[leaf])));
    branches.push({ children, height, support });
  }
  return { leaves, branches };
}

/** For the majority rule: the share of the trees that have each clade. Those of over half never cross. */
function countClades(trees: readonly Tree[]): Clade[] {
  const alike = groupBy(trees.flatMap(cladesOf), (members) => members.join());
  return [...alike.values()].map((found) => ({ members: found[0], support: found.length / trees.length }));
}

/**
 * The last tree's clades, with their transfer bootstrap expectation (Lemoine et al. 2018): how few texts must
 * move to find each in the other trees. Under the majority rule, one wandering text undoes a clade of any size.
 */
function transferSupport(trees: readonly Tree[]): Clade[] {
  const { leaves } = trees[0];
  const others = trees.slice(0, -1);
  /** By node: its leaves outside the clade, less those inside. */
  const surplus = new Int32Array(2 * leaves);
  return cladesOf(trees.at(-1)!).map((members) => {
    surplus.fill(1, 0, leaves);
    for (const leaf of members) surplus[leaf] = -1;
    const mostMoves = Math.max(1, Math.min(members.length, leaves - members.length) - 1);
    const moves = others.map(({ branches }) => {
      let fewest = mostMoves;
      for (let i = 0; i < branches.length; i++) {
        const { children } = branches[i];
        surplus[leaves + i] = surplus[children[0]] + surplus[children[1]];
        fewest = Math.min(fewest, members.length + surplus[leaves + i]);
      }
      return fewest;
    });
    return { members, support: 1 - mean(moves) / mostMoves };
  });
}

/** Each branch's leaves, in ascending order. */
function cladesOf({ leaves, branches }: Tree): number[][] {
  const groups = range(leaves).map((leaf) => [leaf]);
  for (const { children } of branches)
    groups.push(children.flatMap((child) => groups[child]).sort((a, b) => a - b));
  return groups.slice(leaves);
}
