import type { Method } from '../method.ts';
import { cng } from './cng.ts';
import { delta } from './delta.ts';
import { fusion } from './fusion.ts';
import { naiveBayes } from './naive-bayes.ts';
import { tfidf } from './tfidf.ts';
import { adaboost, bagging, randomForest, rotationForest, tree } from './tree-methods.ts';

/** The methods of the publications. */
export const PUBLISHED_METHODS: Method[] = [
  fusion,
  naiveBayes,
  tfidf,
  cng,
  delta,
  rotationForest,
  randomForest,
  bagging,
  adaboost,
  tree,
];
