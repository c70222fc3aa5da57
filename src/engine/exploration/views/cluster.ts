import { UserError } from '../../../notice.ts';
import { CLUSTER, type ClusterSettings } from '../../../options/exploration.ts';
import { range } from '../../numeric/arrays.ts';
import { compare, type Tabled } from '../comparison.ts';
import { consensusTree } from '../consensus.ts';
import { requireItems } from '../counting.ts';
import { fullNames } from '../items.ts';
import { agglomerate } from '../linkage.ts';
import { leafOrder, toNewick, type Tree } from '../tree.ts';
import { defineView } from '../view.ts';

export interface TreeView extends Tabled {
  tree: Tree;
  order: number[];
  newick: string;
  /** For a consensus: how many features each of its trees has. */
  sizes?: number[];
  /** The branches that have more than two children, as the trees disagree on how to part them. */
  unresolved: number;
}

const USUAL_TREES = 11;
const MOST_TREES = 50;
/** Trees of far fewer features are so noisy that they outvote what the full one finds. */
const USUAL_LEAST_SHARE = 0.5;

/** A dendrogram, or the consensus of the dendrograms over a range of feature counts. */
export const cluster = defineView(CLUSTER, async (explorer, settings): Promise<TreeView> => {
  const { distances, ...tabled } = await compare(explorer, settings);
  const describe = (tree: Tree): TreeView => ({
    ...tabled,
    tree,
    order: leafOrder(tree),
    newick: toNewick(tree, fullNames(tabled.items)),
    unresolved: tree.branches.filter(({ children }) => children.length > 2).length,
  });
  if (settings.tree === 'dendrogram') return describe(agglomerate(distances, settings.linkage));

  requireItems(tabled.items, 3);
  const sizes = sizesOf(settings, tabled.featuresUsed);
  const trees: Tree[] = [];
  for (const size of sizes) {
    const compared = await compare(explorer, { ...settings, top: settings.fromRank - 1 + size });
    trees.push(agglomerate(compared.distances, settings.linkage));
    explorer.run.progress(trees.length / sizes.length);
  }
  return { ...describe(consensusTree(trees, settings.support, settings.strength / 100)), sizes };
});

/** The range ends at the features that there are: past them the trees would be one tree, voting many times. */
function sizesOf({ fewest, step }: ClusterSettings, available: number): number[] {
  const first = fewest === 'auto' ? Math.ceil(USUAL_LEAST_SHARE * available) : fewest;
  const stride = step === 'auto' ? Math.max(1, (available - first) / (USUAL_TREES - 1)) : step;
  const trees = Math.max(0, Math.floor((available - first) / stride + 1e-9) + 1);
  if (trees >= 2 && trees <= MOST_TREES) return range(trees).map((i) => Math.round(first + i * stride));
  throw new UserError(
    'A consensus takes 2 to {{most}} trees, and this range gives {{trees}}, as there are {{available}} features. Change the range or its step.',
    { most: MOST_TREES, trees, available },
  );
}
