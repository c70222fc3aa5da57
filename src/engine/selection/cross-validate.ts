import { sizeOf, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import { argmax, range, sum, totalLength } from '../numeric/arrays.ts';
import { createRun, poolFor, stageOf, type Run, type Task } from '../numeric/run.ts';
import { receiveLexicon, sendLexicon, type SentLexicon } from '../text/shared-lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

/** At an effort of 1. */
const TOKENS_A_SECOND = 3_000_000;
const WARM_UP_SECONDS = 1.5;

/** One training, and the texts to try it on. Its task may take any other plain data with it. */
export interface FoldJob {
  training: LabelledText[];
  heldOut: Tokens[];
  /** As an estimator's. */
  effort: number;
}

export interface FoldTask<Job, Result> extends Task<
  { forms: SentLexicon; authors: string[]; seed: number; jobs: Job[] },
  Result[]
> {
  fit(set: TrainingSet, job: Job, run: Run): Promise<Result>;
}

/** Export it from `NAME.task.ts`. `fit` gets the set with the job's training texts alone. */
export function foldTask<Job extends FoldJob, Result>(
  name: string,
  fit: FoldTask<Job, Result>['fit'],
): FoldTask<Job, Result> {
  return {
    name,
    fit,
    run: ({ forms, authors, seed, jobs }, progress = () => {}) =>
      jobs.length === 0
        ? []
        : fitInTurn(fit, { lexicon: receiveLexicon(forms), authors }, jobs, createRun({ seed, progress })),
  };
}

/**
 * The one runner of folds. Jobs are dealt longest first, so that the threads finish together; a lone job gets the
 * threads for itself. The first job always runs on this thread, with the caller's own lexicon.
 */
export async function crossValidate<Job extends FoldJob, Result>(
  task: FoldTask<Job, Result>,
  { lexicon, authors }: Omit<TrainingSet, 'texts'>,
  jobs: Job[],
  run: Run,
): Promise<Result[]> {
  const seconds = sum(jobs.map(({ effort, training }) => effort * sizeOf(training))) / TOKENS_A_SECOND;
  const lanes = range(Math.min(poolFor(run, seconds, WARM_UP_SECONDS).size, jobs.length)).map(
    (): number[] => [],
  );
  if (lanes.length <= 1) return fitInTurn(task.fit, { lexicon, authors }, jobs, run);

  const loads = lanes.map(() => 0);
  const costs = jobs.map(costOf);
  const [first, ...others] = range(jobs.length);
  for (const job of [first, ...others.sort((a, b) => costs[b] - costs[a])]) {
    const lane = argmax(loads.map((load) => -load));
    lanes[lane].push(job);
    loads[lane] += costs[job];
  }
  const shared = { forms: sendLexicon(lexicon), authors, seed: run.seed };
  const shares = lanes.map((lane) => ({ ...shared, jobs: lane.map((job) => jobs[job]) }));
  const done = await run.pool.map(task, shares, run.progress);
  const results: Result[] = [];
  lanes.forEach((lane, i) => lane.forEach((job, j) => (results[job] = done[i][j])));
  return results;
}

/** Has the threads that so many tokens will need start and load a task, while this one tokenises. */
export function startThreadsFor<Job, Result>(
  task: FoldTask<Job, Result>,
  tokens: number,
  effort: number,
  run: Run,
): void {
  const pool = poolFor(run, (effort * tokens) / TOKENS_A_SECOND, WARM_UP_SECONDS);
  const idle = range(pool.size).map(() => ({
    forms: { forms: '', asTyped: false },
    authors: [],
    seed: run.seed,
    jobs: [],
  }));
  // Whatever stops a thread now will stop its real work too, and is reported then.
  if (pool.size > 1) pool.map(task, idle).catch(() => {});
}

async function fitInTurn<Job extends FoldJob, Result>(
  fit: FoldTask<Job, Result>['fit'],
  cast: Omit<TrainingSet, 'texts'>,
  jobs: Job[],
  run: Run,
): Promise<Result[]> {
  const total = sum(jobs.map(costOf));
  const results: Result[] = [];
  let spent = 0;
  for (const job of jobs) {
    const stage = stageOf(run, spent / total, (spent += costOf(job)) / total);
    results.push(await fit({ ...cast, texts: job.training }, job, stage));
    stage.progress(1);
  }
  return results;
}

function costOf({ training, heldOut, effort }: FoldJob): number {
  // Part of the work is by distinct word, and those grow more slowly than the text.
  return effort * (1 + sizeOf(training) + totalLength(heldOut)) ** 0.8;
}
