import { sizeOf, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import type { Learner } from '../methods/method.ts';
import type { Settings } from '../../options/settings.ts';
import { argmax, range, sum, totalLength } from '../numeric/arrays.ts';
import { createRun, stageOf, type Run, type Task } from '../numeric/run.ts';
import { receiveLexicon, sendLexicon } from '../text/shared-lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

/** Below this many tokens of training in all, starting a thread costs more than it saves. */
const POOL_WORTHY = 400_000;

/** Trains one learner. It gives the scores of `passages` or, without them, what it learned. */
export interface Job {
  learner: string;
  settings: Settings;
  training: LabelledText[];
  passages?: Tokens[];
  /** Its time for each token, beside the other jobs'. */
  effort: number;
}

/** `scores` has a row of a number an author for each passage. */
export type Outcome = { parameters?: unknown; scores?: Float64Array };

export type JobsTask = Task<{ forms: string; authors: string[]; seed: number; jobs: Job[] }, Outcome[]>;

/** Runs the jobs side by side, dealt so that the threads finish together. */
export async function runJobs(
  task: JobsTask,
  { lexicon, authors }: TrainingSet,
  jobs: Job[],
  run: Run,
): Promise<Outcome[]> {
  const isWorthThreads = sum(jobs.map(({ training }) => sizeOf(training))) >= POOL_WORTHY;
  const lanes = range(Math.min(isWorthThreads ? run.pool.size : 1, jobs.length)).map((): number[] => []);
  const loads = lanes.map(() => 0);
  const costs = jobs.map(costOf);
  for (const job of range(jobs.length).sort((a, b) => costs[b] - costs[a])) {
    const lane = argmax(loads.map((load) => -load));
    lanes[lane].push(job);
    loads[lane] += costs[job];
  }
  const shared = { forms: sendLexicon(lexicon), authors, seed: run.seed };
  const shares = lanes.map((lane) => ({ ...shared, jobs: lane.map((job) => jobs[job]) }));
  const done = await run.pool.map(task, shares, run.progress);
  const outcomes: Outcome[] = [];
  lanes.forEach((lane, i) => lane.forEach((job, j) => (outcomes[job] = done[i][j])));
  return outcomes;
}

/** The task that runs one thread's jobs. */
export function jobsTask(name: string, findLearner: (id: string) => Learner): JobsTask {
  return {
    name,
    async run({ forms, authors, seed, jobs }, progress = () => {}) {
      const lexicon = receiveLexicon(forms);
      const run = createRun({ seed, progress });
      const total = sum(jobs.map(costOf));
      const outcomes: Outcome[] = [];
      let spent = 0;
      for (const job of jobs) {
        const stage = stageOf(run, spent / total, (spent += costOf(job)) / total);
        outcomes.push(
          await runJob(findLearner(job.learner), { lexicon, authors, texts: job.training }, job, stage),
        );
        stage.progress(1);
      }
      return outcomes;
    },
  };
}

/** One passage's scores in an outcome. */
export function scoresOf({ scores }: Outcome, passage: number, authors: number): Float64Array {
  return scores!.subarray(passage * authors, (passage + 1) * authors);
}

async function runJob(
  learner: Learner,
  set: TrainingSet,
  { settings, passages }: Job,
  run: Run,
): Promise<Outcome> {
  const parameters = await learner.train(set, settings, run);
  if (!passages) return { parameters };
  const scorer = learner.scorer(parameters, set.lexicon);
  const scores = new Float64Array(passages.length * set.authors.length);
  passages.forEach((passage, i) => scores.set(scorer.score(passage), i * set.authors.length));
  return { scores };
}

function costOf({ training, passages = [], effort }: Job): number {
  // Part of the work is by distinct word, and those grow more slowly than the text.
  return effort * (1 + sizeOf(training) + totalLength(passages)) ** 0.8;
}
