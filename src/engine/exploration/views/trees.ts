import { UserError } from '../../../notice.ts';
import { range } from '../../numeric/arrays.ts';
import { compare, type Comparison } from '../comparison.ts';
import { consensusTree } from '../consensus.ts';
import type { Corpus } from '../corpus.ts';
import { requireItems, type Charted } from '../counting.ts';
import { fullName } from '../items.ts';
import { cluster, type Linkage } from '../linkage.ts';
import { leafOrder, toNewick, type Tree } from '../tree.ts';

const MOST_TREES = 50;

export interface Clustering extends Comparison {
  linkage: Linkage;
}

export interface TreeView extends Charted {
  tree: Tree;
  order: number[];
  newick: string;
}

export async function dendrogram(corpus: Corpus, clustering: Clustering): Promise<TreeView> {
  const { distances, ...charted } = await compare(corpus, clustering);
  return describe(charted, cluster(distances, clustering.linkage));
}

/** The consensus of the trees for `fewest`, `fewest + step` and so on up to `top` features. */
export async function consensus(
  corpus: Corpus,
  request: Clustering & { fewest: number; step: number; strength: number },
): Promise<TreeView> {
  const { fewest, top, step } = request;
  const count = Math.floor((top - fewest) / step) + 1;
  if (count < 2 || count > MOST_TREES) {
    throw new UserError(
      'A consensus takes 2 to {{most}} trees, and this range gives {{trees}}. Change the range or its step.',
      {
        most: MOST_TREES,
        trees: Math.max(0, count),
      },
    );
  }
  const views: TreeView[] = [];
  for (const i of range(count)) {
    views.push(await dendrogram(corpus, { ...request, top: fewest + i * step }));
    requireItems(views[0].items, 3);
    corpus.run.progress(views.length / count);
  }
  return describe(
    views.at(-1)!,
    consensusTree(
      views.map(({ tree }) => tree),
      request.strength,
    ),
  );
}

function describe({ items, notes }: Charted, tree: Tree): TreeView {
  return { items, notes, tree, order: leafOrder(tree), newick: toNewick(tree, items.map(fullName)) };
}
