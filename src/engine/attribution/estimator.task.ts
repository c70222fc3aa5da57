import type { Settings } from '../../options/settings.ts';
import type { LabelledText, TrainingSet } from '../corpus/training-set.ts';
import { findEstimator } from '../methods/registry.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import { CountedSet } from '../selection/counted-set.ts';
import { foldTask, type FoldJob } from '../selection/cross-validate.ts';
import type { Scorer } from '../selection/estimator.ts';
import type { Fold } from '../selection/splitters.ts';
import type { Tokens } from '../text/tokens.ts';
import { fitProfiles } from './open-set/fit-profiles.ts';

/** What is learned from `training`: by some estimators or, with none, the authors' profiles. */
export interface EstimatorJob extends FoldJob {
  /** More than one only if they learn from the same counts. `tried` has the texts to score in each of `folds`. */
  estimators: { id: string; settings: Settings; tried: Tokens[][] }[];
  /** Of `training`, for estimators that learn from counts. For any other, a fold is a job that holds texts out. */
  folds: Fold[];
  /** Of the profiles. */
  romanised?: boolean;
}

export interface Learned {
  /** Null in a job that holds texts out. */
  parameters: unknown;
  /** For each fold: a row for each text that was tried, a column for each author. */
  scores: Float32Array[];
}

/** Jobs that meet on one thread share their passages and spellings. */
const countedSets = new WeakMap<LabelledText[], CountedSet>();

export const estimatorTask = foldTask<EstimatorJob, Learned[]>('estimator', async (set, job, run) => {
  if (job.estimators.length === 0)
    return [{ parameters: fitProfiles(countedOf(set), job.romanised), scores: [] }];
  const [{ id, settings }] = job.estimators;
  const estimator = findEstimator(id);
  if (estimator.learn) {
    const counted = settings.passageWords
      ? new CountedSet(set, Number(settings.passageWords))
      : countedOf(set);
    return learnWithFolds(counted, job, run);
  }
  const parameters = await estimator.train(set, settings, run);
  if (job.heldOut.length === 0) return [{ parameters, scores: [] }];
  return [
    {
      parameters: null,
      scores: [scoreAll(estimator.scorer(parameters, set.lexicon).score, job.heldOut, set)],
    },
  ];
});

function learnWithFolds(counted: CountedSet, { estimators, folds }: EstimatorJob, run: Run): Learned[] {
  const { arena } = counted;
  // What the estimators share is counted outside the scope of each.
  if (findEstimator(estimators[0].id).readsTokenGrams) void counted.tokenGrams;
  const learned = estimators.map(({ id, settings, tried }, i) =>
    arena.scoped(() => {
      const stage = stageOf(run, i / estimators.length, (i + 1) / estimators.length);
      const { parameters, refit } = findEstimator(id).learn!(counted, settings, stageOf(stage, 0, 0.5));
      const scores = folds.map((fold, place) => {
        stage.progress((1 + place / folds.length) / 2);
        return arena.scoped(() => scoreAll(refit(counted.maskOf(fold)), tried[place], counted.set));
      });
      return { parameters, scores };
    }),
  );
  counted.release();
  return learned;
}

function countedOf(set: TrainingSet): CountedSet {
  if (!countedSets.has(set.texts)) countedSets.set(set.texts, new CountedSet(set));
  return countedSets.get(set.texts)!;
}

function scoreAll(score: Scorer['score'], texts: Tokens[], { authors }: TrainingSet): Float32Array {
  const scores = new Float32Array(texts.length * authors.length);
  texts.forEach((tokens, i) => scores.set(score(tokens), i * authors.length));
  return scores;
}
