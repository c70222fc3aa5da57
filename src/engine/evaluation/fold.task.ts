import type { Claim } from '../attribution/reliability.ts';
import { fitModel } from '../attribution/train.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import { findMethod } from '../methods/registry.ts';
import { argmax } from '../numeric/arrays.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import { foldTask, type FoldJob } from '../selection/cross-validate.ts';
import { asEvidence } from '../selection/estimator.ts';
import type { Tokens } from '../text/tokens.ts';
import { judgeAll, type Judgement } from './judge.task.ts';
import type { Contender } from './request.ts';

/** One model to train, and the texts to try it on. */
export interface EvaluationJob extends Contender, FoldJob {
  /** More texts for the same model, which count in neither the claims nor the times. */
  probes?: Tokens[];
  /** Whether probabilities are wanted, which cost most methods several more trainings. */
  calibrated?: boolean;
}

export interface FoldAnswers {
  predicted: number[];
  probed: number[];
  /** Empty unless the model was calibrated. */
  claims: Claim[];
  trainingSeconds: number;
  scoringSeconds: number;
}

type Judge = (texts: Tokens[], run: Run) => Judgement[] | Promise<Judgement[]>;

async function answerFold(set: TrainingSet, job: EvaluationJob, run: Run): Promise<FoldAnswers> {
  const started = performance.now();
  const judge = await trainJudge(set, job, stageOf(run, 0, 0.8));
  const trained = performance.now();
  const answers = await judge(job.heldOut, stageOf(run, 0.8, 0.9));
  const scored = performance.now();
  return {
    predicted: answers.map(({ author }) => author),
    probed: (await judge(job.probes ?? [], stageOf(run, 0.9, 1))).map(({ author }) => author),
    claims: answers.flatMap(({ claim }) => claim ?? []),
    trainingSeconds: (trained - started) / 1000,
    scoringSeconds: (scored - trained) / 1000,
  };
}

export const evaluationTask = foldTask('fold', answerFold);

/** Calibration leaves a ranking alone, except a stack's, whose weights are fitted with it. */
export function isAlwaysCalibrated({ method }: Contender): boolean {
  return 'parts' in findMethod(method);
}

async function trainJudge(set: TrainingSet, job: EvaluationJob, run: Run): Promise<Judge> {
  const method = findMethod(job.method);
  if (!job.calibrated && !('parts' in method)) {
    const scorer = method.scorer(await method.train(set, job.settings, run), set.lexicon);
    return (texts) => texts.map((tokens) => ({ author: argmax(asEvidence(method, scorer.score(tokens))) }));
  }
  const model = await fitModel(set, job, run);
  return (texts, stage) => judgeAll(model, set.lexicon, texts, stage);
}
