import { argmax, range } from '../../src/engine/numeric/arrays.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { vote } from '../../src/engine/methods/trees/ensemble.ts';
import { trainEnsemble, type Recipe } from '../../src/engine/methods/trees/train-ensemble.ts';
import type { TrainingTable } from '../../src/engine/methods/trees/tree.ts';

const J48 = 'weka.classifiers.trees.J48';
const ONE_C45: Recipe = { learner: 'c4.5', pruning: 'post', variation: 'none', trees: 1 };

/** Each of our learners, and the Weka classifier and options that do the same. */
export const LEARNERS: Record<string, [Recipe, string]> = {
  'C4.5': [ONE_C45, J48],
  'best-first tree': [{ ...ONE_C45, learner: 'best-first' }, 'weka.classifiers.trees.BFTree'],
  bagging: [{ ...ONE_C45, variation: 'bootstrap', trees: 10 }, `weka.classifiers.meta.Bagging -W ${J48}`],
  AdaBoost: [{ ...ONE_C45, variation: 'boosting', trees: 10 }, `weka.classifiers.meta.AdaBoostM1 -W ${J48}`],
  'random forest': [
    { learner: 'random', pruning: 'none', variation: 'bootstrap', trees: 100 },
    'weka.classifiers.trees.RandomForest -I 100',
  ],
  'rotation forest': [{ ...ONE_C45, variation: 'pca', trees: 10 }, 'weka.classifiers.meta.RotationForest'],
};

export interface Answers {
  trainingSeconds: number;
  scoringSeconds: number;
  predicted: number[];
}

/** On one thread, as Weka is. */
export async function ourAnswers(
  recipe: Recipe,
  training: TrainingTable,
  test: TrainingTable,
): Promise<Answers> {
  const rows = rowsOf(test);
  const started = performance.now();
  const ensemble = await trainEnsemble(training, recipe, createRun());
  const trained = performance.now();
  const predicted = rows.map((row) => argmax(vote(ensemble, row)));
  const scoringSeconds = (performance.now() - trained) / 1000;
  return { trainingSeconds: (trained - started) / 1000, scoringSeconds, predicted };
}

export function rowsOf({ values, width, labels }: TrainingTable): Float32Array[] {
  return range(labels.length).map((row) =>
    new Float32Array(width).map((_, feature) => values[feature * labels.length + row]),
  );
}
