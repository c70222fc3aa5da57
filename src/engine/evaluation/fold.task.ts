import type { LabelledText, TrainingSet } from '../corpus/training-set.ts';
import { asEvidence } from '../methods/method.ts';
import { findMethod } from '../methods/registry.ts';
import { fitModel } from '../attribution/train.ts';
import { argmax } from '../numeric/arrays.ts';
import { createRun, stageOf, type Run, type Task } from '../numeric/run.ts';
import { receiveLexicon } from '../text/shared-lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { judgeAll, type Judgement } from './judge.task.ts';
import type { Claim } from './reliability.ts';
import type { Contender } from './request.ts';

/** One model to train, and the texts to try it on. */
export interface FoldJob extends Contender {
  training: LabelledText[];
  scored: Tokens[];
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

type Cast = Pick<TrainingSet, 'lexicon' | 'authors'>;
type Judge = (texts: Tokens[], run: Run) => Judgement[] | Promise<Judgement[]>;

export async function answerFold({ lexicon, authors }: Cast, job: FoldJob, run: Run): Promise<FoldAnswers> {
  const started = performance.now();
  const judge = await trainJudge({ lexicon, authors, texts: job.training }, job, stageOf(run, 0, 0.8));
  const trained = performance.now();
  const answers = await judge(job.scored, stageOf(run, 0.8, 0.9));
  const scored = performance.now();
  return {
    predicted: answers.map(({ author }) => author),
    probed: (await judge(job.probes ?? [], stageOf(run, 0.9, 1))).map(({ author }) => author),
    claims: answers.flatMap(({ claim }) => claim ?? []),
    trainingSeconds: (trained - started) / 1000,
    scoringSeconds: (scored - trained) / 1000,
  };
}

export const foldTask: Task<{ forms: string; authors: string[]; seed: number; job: FoldJob }, FoldAnswers> = {
  name: 'fold',
  run: ({ forms, authors, seed, job }) =>
    answerFold({ lexicon: receiveLexicon(forms), authors }, job, createRun({ seed })),
};

/** Calibration leaves a ranking alone, unless the method learns its own weights while it is calibrated. */
export function isAlwaysCalibrated({ method }: Contender): boolean {
  return findMethod(method).rehearse !== undefined;
}

async function trainJudge(set: TrainingSet, job: FoldJob, run: Run): Promise<Judge> {
  const method = findMethod(job.method);
  if (!job.calibrated && !isAlwaysCalibrated(job)) {
    const scorer = method.scorer(await method.train(set, job.settings, run), set.lexicon);
    return (texts) => texts.map((tokens) => ({ author: argmax(asEvidence(method, scorer.score(tokens))) }));
  }
  const model = await fitModel(set, job, run);
  return (texts, stage) => judgeAll(model, set.lexicon, texts, stage);
}
