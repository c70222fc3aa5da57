import { UserError } from '../../notice.ts';
import type { Estimator } from '../selection/estimator.ts';
import { blend } from './blend/blend.ts';
import { hiddenMarkov } from './frequencies/hidden-markov.ts';
import { nearestNeighbours } from './frequencies/nearest-neighbours.ts';
import { neuralNetwork } from './frequencies/neural-network.ts';
import { shrunkenCentroids } from './frequencies/shrunken-centroids.ts';
import type { Method, StackedMethod } from './method.ts';
import { cng } from './published/cng.ts';
import { delta } from './published/delta.ts';
import { fusion } from './published/fusion.ts';
import { naiveBayes } from './published/naive-bayes.ts';
import { tfidf } from './published/tfidf.ts';
import { adaboost, bagging, randomForest, rotationForest, tree } from './published/tree-methods.ts';
import { withStyleOnly } from './style-only.ts';
import { svm } from './svm/svm.ts';

export const METHODS = [
  blend,
  svm,
  fusion,
  naiveBayes,
  tfidf,
  cng,
  delta,
  shrunkenCentroids,
  nearestNeighbours,
  neuralNetwork,
  hiddenMarkov,
  rotationForest,
  randomForest,
  bagging,
  adaboost,
  tree,
].map(withStyleOnly);

export const DEFAULT_METHOD = 'blend';
/** Trains in a moment, to answer with while a slower method is still at work. */
export const QUICK_METHOD = 'naive-bayes';

export function findMethod(id: string): Method | StackedMethod {
  const method = METHODS.find((candidate) => candidate.id === id);
  if (method) return method;
  const known = METHODS.map((candidate) => candidate.id).join(', ');
  throw new UserError('There is no method “{{id}}”. Choose one of: {{known}}.', { id, known });
}

/** A method's own estimator, or a part of a stack. */
export function findEstimator(id: string): Estimator {
  const all = METHODS.flatMap((method) => ('parts' in method ? method.estimators : method));
  const estimator = all.find((candidate) => candidate.id === id);
  if (estimator) return estimator;
  throw new UserError('This model needs the method “{{id}}”. Update Lekhok to use it.', { id });
}
