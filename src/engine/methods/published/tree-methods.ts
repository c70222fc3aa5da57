import { notice } from '../../../notice.ts';
import { choicesOf } from '../../../options/settings.ts';
import type { Method } from '../method.ts';
import type { Boosting } from '../trees/boost.ts';
import { trainTrees, treeScorer, type TreeModel } from './tree-pipeline.ts';
import {
  LEARNER_SETTINGS,
  PASSAGE_SETTINGS,
  treeCount,
  type LearnerSettings,
  type PassageSettings,
} from './tree-settings.ts';

type TreeSettings = PassageSettings & LearnerSettings;
type EnsembleSettings = TreeSettings & { trees: number };

export const rotationForest: Method<TreeModel, EnsembleSettings & { projection: 'pca' | 'random' | 'none' }> =
  {
    id: 'rotation-forest',
    name: notice('Rotation forest'),
    summary: notice('Trees on rotated measures of how much a passage’s content resembles each author’s.'),
    scale: 'share',
    effort: 10,
    settings: {
      trees: treeCount(10),
      projection: {
        kind: 'choice',
        label: notice('Projection'),
        initial: 'pca',
        choices: choicesOf({
          pca: notice('Principal components'),
          random: notice('Random projection'),
          none: notice('None'),
        }),
      },
      ...LEARNER_SETTINGS,
      ...PASSAGE_SETTINGS,
    },
    train: (set, { learner, pruning, trees, projection, ...settings }, run) =>
      trainTrees(set, settings, { learner, pruning, trees, variation: projection }, run),
    scorer: treeScorer,
  };

export const randomForest: Method<TreeModel, PassageSettings & { trees: number }> = {
  id: 'random-forest',
  name: notice('Random forest'),
  summary: notice(
    'Trees on resampled passages that try a few random features at each node, after Breiman (2001).',
  ),
  scale: 'share',
  effort: 10,
  settings: { trees: treeCount(100), ...PASSAGE_SETTINGS },
  train: (set, { trees, ...settings }, run) =>
    trainTrees(set, settings, { learner: 'random', pruning: 'none', trees, variation: 'bootstrap' }, run),
  scorer: treeScorer,
};

export const bagging: Method<TreeModel, EnsembleSettings> = {
  id: 'bagging',
  name: notice('Bagging'),
  summary: notice('Trees on resampled passages, after Breiman (1996).'),
  scale: 'share',
  effort: 10,
  settings: { trees: treeCount(10), ...LEARNER_SETTINGS, ...PASSAGE_SETTINGS },
  train: (set, { learner, pruning, trees, ...settings }, run) =>
    trainTrees(set, settings, { learner, pruning, trees, variation: 'bootstrap' }, run),
  scorer: treeScorer,
};

export const adaboost: Method<TreeModel, EnsembleSettings & { boosting: Boosting }> = {
  id: 'adaboost',
  name: notice('AdaBoost'),
  summary: notice(
    'Each tree attends to the passages that the last got wrong, after Freund and Schapire (1996).',
  ),
  scale: 'share',
  effort: 10,
  settings: {
    ...bagging.settings,
    boosting: {
      kind: 'choice',
      label: notice('Boosting by'),
      initial: 'reweighting',
      choices: choicesOf({ reweighting: notice('Reweighting'), resampling: notice('Resampling') }),
    },
  },
  train: (set, { learner, pruning, trees, boosting, ...settings }, run) =>
    trainTrees(set, settings, { learner, pruning, trees, variation: 'boosting', boosting }, run),
  scorer: treeScorer,
};

export const tree: Method<TreeModel, TreeSettings> = {
  id: 'tree',
  name: notice('Decision tree'),
  summary: notice('One C4.5 or best-first tree, on the features of the rotation forest.'),
  scale: 'share',
  effort: 10,
  settings: { ...LEARNER_SETTINGS, ...PASSAGE_SETTINGS },
  train: (set, { learner, pruning, ...settings }, run) =>
    trainTrees(set, settings, { learner, pruning, trees: 1, variation: 'none' }, run),
  scorer: treeScorer,
};
