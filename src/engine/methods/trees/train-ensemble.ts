import { range } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import { poolFor, type Run } from '../../numeric/run.ts';
import { cutShards } from '../../numeric/shards.ts';
import { boost, type Boosting } from './boost.ts';
import type { Ensemble } from './ensemble.ts';
import type { TreeKind } from './learner.ts';
import type { TrainingTable } from './tree.ts';
import { treesTask, type Variation } from './trees.task.ts';

export interface Recipe extends TreeKind {
  variation: Variation | 'boosting';
  boosting?: Boosting;
  trees: number;
}

/** Of the table, for one tree. */
const CELLS_A_SECOND = 6_000_000;

/** The same with any number of threads. */
export async function trainEnsemble(table: TrainingTable, recipe: Recipe, run: Run): Promise<Ensemble> {
  const { variation, boosting = 'reweighting', trees, ...kind } = recipe;
  const { classes } = table;
  if (variation === 'boosting')
    return { classes, voting: 'winner', members: boost(table, kind, trees, boosting, run) };

  const random = new Random(run.seed);
  const seeds = range(trees).map(() => random.below(2 ** 32));
  const pool = poolFor(run, (table.values.length * trees) / CELLS_A_SECOND);
  const shards = cutShards(seeds, () => 1, pool.size).map((shard) => ({
    table,
    kind,
    variation,
    seeds: shard,
  }));
  const members = (await pool.map(treesTask, shards, run.progress)).flat();
  return { classes, voting: 'shares', members: members.map((member) => ({ ...member, say: 1 / trees })) };
}
