import type { Settings } from '../../options/settings.ts';
import { findEstimator } from '../methods/registry.ts';
import { foldTask, type FoldJob } from '../selection/cross-validate.ts';

export interface EstimatorJob extends FoldJob {
  estimator: string;
  settings: Settings;
  /** Whether what it learned is wanted, and not only its scores. */
  isFinal: boolean;
}

export interface EstimatorResult {
  parameters: unknown;
  /** A row for each held-out text, a column for each author. */
  scores: Float32Array;
}

export const estimatorTask = foldTask<EstimatorJob, EstimatorResult>('estimator', async (set, job, run) => {
  const estimator = findEstimator(job.estimator);
  const parameters = await estimator.train(set, job.settings, run);
  const scores = new Float32Array(job.heldOut.length * set.authors.length);
  if (job.isFinal) return { parameters, scores };
  const scorer = estimator.scorer(parameters, set.lexicon);
  job.heldOut.forEach((tokens, i) => scores.set(scorer.score(tokens), i * set.authors.length));
  return { parameters: null, scores };
});
