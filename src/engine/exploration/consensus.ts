import { range } from '../numeric/arrays.ts';
import type { Branch, Tree } from './tree.ts';

/**
 * The groups found in more than half of the trees, and in at least `strength` of them. Such groups never
 * cross, so they nest into one tree. A branch's height is the number of levels below it.
 */
export function consensusTree(trees: readonly Tree[], strength = 0.5): Tree {
  const { leaves } = trees[0];
  const votes = new Map<string, { members: number[]; trees: number }>();
  for (const members of trees.flatMap(groupsOf)) {
    const key = members.join();
    votes.set(key, { members, trees: (votes.get(key)?.trees ?? 0) + 1 });
  }
  const kept = [...votes.values()]
    .map(({ members, trees: count }) => ({ members, support: count / trees.length }))
    .filter(({ support }) => support > 0.5 && support >= strength)
    .sort((a, b) => a.members.length - b.members.length);

  const topmost = range(leaves);
  const branches: Branch[] = [];
  for (const { members, support } of kept) {
    const children = [...new Set(members.map((leaf) => topmost[leaf]))];
    const height = 1 + Math.max(...children.map((child) => branches[child - leaves]?.height ?? 0));
    for (const leaf of members) topmost[leaf] = leaves + branches.length;
    branches.push({ children, height, support });
  }
  return { leaves, branches };
}

/** Each branch's leaves, in ascending order. */
function groupsOf({ leaves, branches }: Tree): number[][] {
  const groups = range(leaves).map((leaf) => [leaf]);
  for (const { children } of branches)
    groups.push(children.flatMap((child) => groups[child]).sort((a, b) => a - b));
  return groups.slice(leaves);
}
