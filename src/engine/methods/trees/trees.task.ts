import { drawWithReplacement } from '../../numeric/bootstrap.ts';
import { Random } from '../../numeric/random.ts';
import type { Task } from '../../numeric/run.ts';
import { Learner, type TreeKind } from './learner.ts';
import { rotate, type Rotation } from './rotation.ts';
import type { DecisionTree, TrainingTable } from './tree.ts';

/** How the trees of an ensemble come to differ. */
export type Variation = 'none' | 'bootstrap' | 'pca' | 'random';

export interface Member {
  tree: DecisionTree;
  /** Its share of the ensemble's vote. */
  say: number;
  rotation: Rotation | null;
}

interface Shard {
  table: TrainingTable;
  kind: TreeKind;
  variation: Variation;
  /** One for each tree, so that a tree is the same in any shard. */
  seeds: number[];
}

export const treesTask: Task<Shard, Omit<Member, 'say'>[]> = {
  name: 'trees',
  async run({ table, kind, variation, seeds }) {
    const rows = table.labels.length;
    const weights = new Int32Array(rows).fill(1);
    const randoms = seeds.map((seed) => new Random(seed));
    if (variation === 'none' || variation === 'bootstrap') {
      const learner = new Learner(table, kind);
      return randoms.map((random) => ({
        tree: learner.learn(variation === 'none' ? weights : drawWithReplacement(weights, random), random),
        rotation: null,
      }));
    }

    const { drawRotation, spansOf } = await import('./draw-rotation.ts');
    const spans = spansOf(table);
    let learner: Learner | undefined;
    return randoms.map((random) => {
      const rotation = drawRotation(table, spans, variation, random);
      const width = rotation.sources.length;
      const values = rotate(
        rotation,
        table.values,
        rows,
        learner?.grower.table.values ?? new Float32Array(width * rows),
      );
      learner?.grower.reload({ ...table, width, values });
      learner ??= new Learner({ ...table, width, values }, kind);
      return { tree: learner.learn(weights, random), rotation };
    });
  },
};
