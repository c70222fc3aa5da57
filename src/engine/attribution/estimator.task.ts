import type { Settings } from '../../options/settings.ts';
import type { LabelledText, TrainingSet } from '../corpus/training-set.ts';
import { findEstimator } from '../methods/registry.ts';
import { secondsSince, stageOf, type Run } from '../numeric/run.ts';
import { CountedSet } from '../selection/counted-set.ts';
import { foldTask, type FoldJob } from '../selection/cross-validate.ts';
import type { Fitted } from '../selection/estimator.ts';
import type { Fold } from '../selection/splitters.ts';
import type { Tokens } from '../text/tokens.ts';
import { fitProfiles } from './open-set/fit-profiles.ts';

/** What is learned from `training`: by some estimators or, with none, the authors' profiles. */
export interface EstimatorJob extends FoldJob {
  /** More than one only if they learn from the same counts. `tried` has the texts to score by all, then by each of `folds`. */
  estimators: { id: string; settings: Settings; tried: Tokens[][] }[];
  /** Of `training`, for estimators that learn from counts. For any other, a fold is a job of its own. */
  folds: Fold[];
  keepsParameters?: boolean;
  /** Of the profiles. */
  romanised?: boolean;
}

export interface Learned {
  parameters?: unknown;
  /** For each list of texts that was tried: a row for each text, a column for each author. */
  scores: Float32Array[];
  /** What the first list took. */
  scoringSeconds: number;
}

/** Jobs that meet on one thread share their passages and spellings. */
const countedSets = new WeakMap<LabelledText[], CountedSet>();

export const estimatorTask = foldTask<EstimatorJob, { learned: Learned[]; seconds: number }>(
  'estimator',
  async (set, job, run) => {
    const started = performance.now();
    return { learned: await learn(set, job, run), seconds: secondsSince(started) };
  },
);

async function learn(set: TrainingSet, job: EstimatorJob, run: Run): Promise<Learned[]> {
  if (job.estimators.length === 0)
    return [{ parameters: fitProfiles(countedOf(set), job.romanised), scores: [], scoringSeconds: 0 }];
  const [{ id, settings, tried }] = job.estimators;
  const estimator = findEstimator(id);
  if (estimator.learn) {
    const counted = settings.passageWords
      ? new CountedSet(set, Number(settings.passageWords))
      : countedOf(set);
    return learnWithFolds(counted, job, run);
  }
  const parameters = await estimator.train(set, settings, run);
  const fitted = { scorer: () => estimator.scorer(parameters, set.lexicon), parameters: () => parameters };
  return [outcomeOf(fitted, tried[0], set, job)];
}

function learnWithFolds(counted: CountedSet, job: EstimatorJob, run: Run): Learned[] {
  const [{ arena, set }, { estimators, folds }] = [counted, job];
  // What the estimators share is counted outside the scope of each.
  if (findEstimator(estimators[0].id).readsTokenGrams) void counted.tokenGrams;
  const learned = estimators.map(({ id, settings, tried: [asked, ...byFold] }, i) =>
    arena.scoped(() => {
      const stage = stageOf(run, i / estimators.length, (i + 1) / estimators.length);
      const learner = findEstimator(id).learn!(counted, settings, run.seed);
      const whole = arena.scoped(() =>
        outcomeOf(learner(counted.whole, stageOf(stage, 0, 0.5)), asked, set, job),
      );
      folds.forEach((fold, place) =>
        arena.scoped(() => {
          const step = stageOf(stage, (1 + place / folds.length) / 2, (1 + (place + 1) / folds.length) / 2);
          whole.scores.push(scoreAll(learner(counted.maskOf(fold), step), byFold[place], set));
        }),
      );
      return whole;
    }),
  );
  counted.release();
  return learned;
}

function outcomeOf(fitted: Fitted<unknown>, texts: Tokens[], set: TrainingSet, job: EstimatorJob): Learned {
  const started = performance.now();
  return {
    scores: [scoreAll(fitted, texts, set)],
    scoringSeconds: secondsSince(started),
    parameters: job.keepsParameters ? fitted.parameters() : undefined,
  };
}

function countedOf(set: TrainingSet): CountedSet {
  if (!countedSets.has(set.texts)) countedSets.set(set.texts, new CountedSet(set));
  return countedSets.get(set.texts)!;
}

function scoreAll(fitted: Fitted<unknown>, texts: Tokens[], { authors }: TrainingSet): Float32Array {
  const scores = new Float32Array(texts.length * authors.length);
  if (texts.length === 0) return scores;
  const { score } = fitted.scorer();
  texts.forEach((tokens, i) => scores.set(score(tokens), i * authors.length));
  return scores;
}
