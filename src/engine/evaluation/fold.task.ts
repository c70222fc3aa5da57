import { attributeAll } from '../attribution/attribute.task.ts';
import { Attributor } from '../attribution/attributor.ts';
import { MOST_SCORES, findLeaders } from '../attribution/leaders.ts';
import type { Claim } from '../attribution/reliability.ts';
import { fitModel, fitRanking, namingOnly } from '../attribution/train.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import { effortOf } from '../methods/method.ts';
import { findMethod } from '../methods/registry.ts';
import { maskScorer, maskerOf } from '../methods/style-only.ts';
import { argmax, totalLength } from '../numeric/arrays.ts';
import { secondsSince, stageOf, type Run } from '../numeric/run.ts';
import { crossValidate, foldTask, type FoldJob } from '../selection/cross-validate.ts';
import { asEvidence, type Scorer } from '../selection/estimator.ts';
import type { Tokens } from '../text/tokens.ts';
import { trainingSetOf, type Dataset } from './dataset.ts';
import type { EstimatorSpec } from './design.ts';

/** The leading author. Only a calibrated model makes a claim. */
export interface FoldAnswer {
  author: number;
  claim?: Claim;
}

/** One model to train, and the texts to try it on. */
interface PredictionJob extends FoldJob, EstimatorSpec {
  /** Further sets of texts for the same model, which do not count in the scoring time. */
  probes: Tokens[][];
  /** Whether claims are wanted, which cost most methods several more trainings. */
  calibrated?: boolean;
  /** The first so many authors may be named. */
  candidates: number;
}

interface FoldAnswers {
  answers: FoldAnswer[];
  probed: FoldAnswer[][];
  trainingSeconds: number;
  scoringSeconds: number;
}

type Predicted = Pick<FoldAnswers, 'answers' | 'scoringSeconds'>;

export function predictFolds(
  dataset: Dataset,
  estimator: EstimatorSpec,
  folds: Omit<PredictionJob, 'effort' | 'candidates' | keyof EstimatorSpec>[],
  run: Run,
): Promise<FoldAnswers[]> {
  const effort = effortOf(findMethod(estimator.method));
  const jobs = folds.map((fold) => ({
    ...fold,
    ...estimator,
    effort,
    candidates: dataset.set.authors.length,
    training: trainingSetOf(dataset, fold.training).texts,
  }));
  return crossValidate(predictionTask, trainingSetOf(dataset, []), jobs, run);
}

export const predictionTask = foldTask<PredictionJob, FoldAnswers>('fold', async (set, job, run) => {
  const texts = [job.heldOut, ...job.probes].flat();
  const predict = job.calibrated ? predictClaims : predictLeaders;
  const started = performance.now();
  const { answers, scoringSeconds } = await predict(set, job, texts, run);
  const seconds = secondsSince(started);
  return {
    answers: answers.splice(0, job.heldOut.length),
    probed: job.probes.map(({ length }) => answers.splice(0, length)),
    trainingSeconds: Math.max(0, seconds - scoringSeconds),
    scoringSeconds: (scoringSeconds * totalLength(job.heldOut)) / (totalLength(texts) || 1),
  };
});

async function predictClaims(
  set: TrainingSet,
  job: PredictionJob,
  texts: Tokens[],
  run: Run,
): Promise<Predicted> {
  const model = namingOnly(job.candidates, await fitModel(set, job, stageOf(run, 0, 0.8)));
  const trained = performance.now();
  const answers = Array.from(
    await attributeAll(model, { texts, lexicon: set.lexicon }, { top: 1 }, stageOf(run, 0.8, 1)),
    ({ verdict, someoneElse, ranking: [{ author, probability }] }) => ({
      author: model.authors.indexOf(author),
      claim: { probability, verdict, someoneElse },
    }),
  );
  return { answers, scoringSeconds: secondsSince(trained) };
}

async function predictLeaders(
  set: TrainingSet,
  job: PredictionJob,
  texts: Tokens[],
  run: Run,
): Promise<Predicted> {
  const method = findMethod(job.method);
  if ('parts' in method && texts.length * set.authors.length <= MOST_SCORES) {
    const { leaders, scoringSeconds } = await findLeaders(set, job, texts, run);
    return { answers: leaders.map((author) => ({ author })), scoringSeconds };
  }
  const { score } = await fitScorer(set, job, stageOf(run, 0, 0.8));
  const trained = performance.now();
  const answers = texts.map((tokens) => ({
    author: argmax(asEvidence(method, score(tokens)).subarray(0, job.candidates)),
  }));
  return { answers, scoringSeconds: secondsSince(trained) };
}

/** Calibration leaves a ranking alone, except a stack's, whose weights are fitted with it. */
async function fitScorer(set: TrainingSet, job: PredictionJob, run: Run): Promise<Scorer> {
  const method = findMethod(job.method);
  if ('parts' in method)
    return new Attributor(await fitModel(set, job, run, { withoutProfiles: true }), set.lexicon).scorer;
  const { parts, unmasked } = await fitRanking(set, job, run);
  return maskScorer(method.scorer(parts[0].parameters, set.lexicon), maskerOf(set.lexicon, unmasked));
}
