import { range } from '../../numeric/arrays.ts';
import type { Random } from '../../numeric/random.ts';
import { growBestFirst, type Pruning } from './best-first.ts';
import { growC45 } from './c45.ts';
import { Grower, type BestCut } from './grower.ts';
import { finishTree, type DecisionTree, type Node, type TrainingTable } from './tree.ts';

export interface TreeKind {
  learner: 'c4.5' | 'best-first' | 'random';
  pruning: Pruning;
}

/** Learns any number of trees of one kind from a table. */
export class Learner {
  readonly grower: Grower;

  /** A weight of `unit` counts as one row. A tree's weights add up to at most `unit` a row. */
  constructor(
    table: TrainingTable,
    private readonly kind: TreeKind,
    private readonly unit = 1,
  ) {
    this.grower = new Grower(table, {
      impurity: kind.learner === 'best-first' ? 'gini' : 'entropy',
      exhaustive: kind.learner !== 'random',
      mostWeight: unit * table.labels.length,
    });
  }

  learn(weights: Int32Array, random: Random): DecisionTree {
    return finishTree(this.grow(weights, random), this.grower.table.labels, weights);
  }

  private grow(weights: Int32Array, random: Random): Node {
    const { grower, unit } = this;
    const { learner, pruning } = this.kind;
    if (learner === 'c4.5') return growC45(grower, weights, unit, pruning !== 'none');
    if (learner === 'best-first') return growBestFirst(grower, weights, unit, pruning, random);
    return growRandomTree(grower, weights, random);
  }
}

/** Breiman's (2001) unpruned tree: each node tries log₂ n + 1 random features, and more until one gains. */
function growRandomTree(grower: Grower, weights: Int32Array, random: Random): Node {
  const features = range(grower.table.width);
  const tries = Math.floor(Math.log2(features.length)) + 1;
  return grower.grow(weights, (_, search) => {
    let best: BestCut | null = null;
    for (let i = 0; i < features.length && (i < tries || !best); i++) {
      const place = i + random.below(features.length - i);
      const feature = features[place];
      features[place] = features[i];
      features[i] = feature;
      const cut = search(feature, 1);
      if (cut && cut.gain > (best?.gain ?? 1e-6)) best = cut;
    }
    return best;
  });
}
