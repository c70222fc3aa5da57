import { GROUPS } from '../../../options/groups.ts';
import { Habits, type Habit } from '../../likeness/habits.ts';
import { LIKENESS } from '../../likeness/tuning.ts';
import { range, sum } from '../../numeric/arrays.ts';
import { stageOf } from '../../numeric/run.ts';
import type { Stage } from '../explorer.ts';
import type { Charted } from '../items.ts';
import { linkPile } from '../piles/link-pile.ts';
import { preparePile, type Pile } from '../piles/pile.ts';
import { doubtGroups, pairsAmong, type Doubt } from '../piles/subjects.ts';
import { cutTree, leafOrder, type Tree } from '../tree.ts';
import { defineView } from '../view.ts';

export interface GroupView extends Charted {
  /** Every document, in the order given. */
  documents: { name: string; group: number }[];
  /** Numbered from 1, the largest first. `firmness` is the mean probability of its pairs, if it has any. */
  groups: { group: number; items: number[]; firmness: number | null }[];
  /** The likeliest pairs by one writer, the strongest first. The first few say what the two have in common. */
  links: {
    /** The first document of each of the `items`. */
    first: number;
    second: number;
    items: [number, number];
    probability: number;
    shared?: { words: Habit[]; habits: Habit[] };
  }[];
  /** Why the groups should not be taken for writers. Every probability is then held back. */
  doubt: Doubt | null;
  /** The per cent in effect. */
  joinAt: number;
  /** Of the items. A height is one less the mean probability of the pairs that it joins, before any is held back. */
  tree: Tree;
  order: number[];
  /** By item. Null for one that was not compared, and for all of a very large pile. */
  points: ([across: number, up: number] | null)[];
}

const LINKS_EXPLAINED = 30;
const LINKING: Stage = { keeps: 1 };

/** Sorts texts by writer, without being told who they are or how many. */
export const group = defineView(GROUPS, async (explorer, { joinAt, ...settings }): Promise<GroupView> => {
  const { documents, run } = explorer;
  const { pile, tree, links, points, doubt, shared } = await explorer.remember(
    LINKING,
    settings,
    async () => {
      const prepared = await preparePile(explorer, settings, stageOf(run, 0, 0.1));
      const linked = linkPile(prepared, stageOf(run, 0.1, 0.95));
      const usual = cutTree(linked.tree, 1 - LIKENESS.groups.joinAt).map(({ leaves }) => leaves);
      const habits = new Habits(prepared.likeness);
      return {
        pile: prepared,
        ...linked,
        doubt: doubtGroups(documents, prepared, usual, settings),
        shared: linked.links.slice(0, LINKS_EXPLAINED).map(({ texts: [a, b] }) => ({
          words: habits.shared([[a], [b]], 'words'),
          habits: habits.shared([[a], [b]], 'masked'),
        })),
      };
    },
  );
  const { items, notes, itemsOf } = pile;
  const percent = joinAt === 'auto' ? Math.round(100 * LIKENESS.groups.joinAt) : joinAt;
  const trust = doubt ? LIKENESS.groups.trustInDoubt : 1;
  const textOf = new Map(itemsOf.flatMap((own, text) => own.map((item) => [item, text])));
  const pairs = pairsJoinedBy(tree);
  const groups = [
    ...cutTree(tree, 1 - percent / 100).map(({ leaves, branches }) => ({
      items: leaves.flatMap((text) => itemsOf[text]).sort((a, b) => a - b),
      firmness:
        leaves.length > 1
          ? (trust * sum(branches.map((i) => pairs[i] * (1 - tree.branches[i].height)))) /
            pairsAmong(leaves.length)
          : null,
    })),
    ...range(items.length).flatMap((item) => (textOf.has(item) ? [] : { items: [item], firmness: null })),
  ]
    .sort((a, b) => b.items.length - a.items.length || a.items[0] - b.items[0])
    .map((found, i) => ({ group: i + 1, ...found }));

  const grouped = documents.map(({ name }) => ({ name, group: 0 }));
  for (const found of groups)
    for (const document of found.items.flatMap((item) => items[item].documents))
      grouped[document].group = found.group;
  const ofItems = treeOfItems(tree, pile);
  return {
    items,
    notes,
    documents: grouped,
    groups,
    links: links.map(({ texts, probability }, i) => {
      const [a, b] = texts.map((text) => itemsOf[text][0]);
      const [first, second] = a < b ? [a, b] : [b, a];
      return {
        first: items[first].documents[0],
        second: items[second].documents[0],
        items: [first, second],
        probability: trust * probability,
        shared:
          shared[i] &&
          (a < b
            ? shared[i]
            : { words: shared[i].words.map(reversed), habits: shared[i].habits.map(reversed) }),
      };
    }),
    doubt,
    joinAt: percent,
    tree: ofItems,
    order: leafOrder(ofItems),
    points: items.map((_, item) => points[textOf.get(item)!] ?? null),
  };
});

function reversed({ rates: [first, second], ...habit }: Habit): Habit {
  return { ...habit, rates: [second, first] };
}

/** By branch. */
function pairsJoinedBy({ leaves, branches }: Tree): number[] {
  const sizes = range(leaves).fill(1);
  return branches.map(({ children: [a, b] }) => {
    sizes.push(sizes[a] + sizes[b]);
    return sizes[a] * sizes[b];
  });
}

/** Copies join at the foot of the tree, and what was not compared at its top. */
function treeOfItems(tree: Tree, { items, itemsOf }: Pile): Tree {
  const branches: Tree['branches'] = [];
  const join = (children: number[], height: number): number =>
    children.length > 1 ? items.length + branches.push({ children, height }) - 1 : children[0];
  const nodes = itemsOf.map((copies) => join(copies, 0));
  for (const { children, height } of tree.branches)
    nodes.push(
      join(
        children.map((child) => nodes[child]),
        height,
      ),
    );
  const compared = new Set(itemsOf.flat());
  join([nodes.at(-1)!, ...range(items.length).filter((item) => !compared.has(item))], 1);
  return { leaves: items.length, branches };
}
