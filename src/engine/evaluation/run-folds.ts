import type { TrainingSet } from '../corpus/training-set.ts';
import { stageOf, type Pool, type Run } from '../numeric/run.ts';
import { sendLexicon } from '../text/shared-lexicon.ts';
import { answerFold, foldTask, type FoldAnswers, type FoldJob } from './fold.task.ts';

/** A quicker fold is done before another thread has started and rebuilt the lexicon. */
const POOL_WORTHY_SECONDS = 0.6;
/** Each job handed over is a copy of its texts, so only a few are under way at once. */
const JOBS_PER_THREAD = 2;

/**
 * Runs the first job here. If it was slow and left the other threads idle, the rest run side by side.
 * The answers are the same either way.
 */
export async function runFolds(
  set: Pick<TrainingSet, 'lexicon' | 'authors'>,
  jobs: FoldJob[],
  run: Run,
  poolWorthy = POOL_WORTHY_SECONDS,
): Promise<FoldAnswers[]> {
  const answers: FoldAnswers[] = [];
  const next = (count: number): Run =>
    stageOf(run, answers.length / jobs.length, (answers.length + count) / jobs.length);

  let usedPool = false;
  const watchedPool: Pool = {
    size: run.pool.size,
    map(task, inputs, onDone) {
      usedPool ||= inputs.length > 1;
      return run.pool.map(task, inputs, onDone);
    },
  };
  answers.push(await answerFold(set, jobs[0], { ...next(1), pool: watchedPool }));
  const slow = answers[0].trainingSeconds + answers[0].scoringSeconds >= poolWorthy;

  if (slow && !usedPool && run.pool.size > 1 && jobs.length > 2) {
    const shared = { forms: sendLexicon(set.lexicon), authors: set.authors, seed: run.seed };
    while (answers.length < jobs.length) {
      const batch = jobs.slice(answers.length, answers.length + JOBS_PER_THREAD * run.pool.size);
      const inputs = batch.map((job) => ({ ...shared, job }));
      answers.push(...(await run.pool.map(foldTask, inputs, next(batch.length).progress)));
    }
  }
  while (answers.length < jobs.length) answers.push(await answerFold(set, jobs[answers.length], next(1)));
  run.progress(1);
  return answers;
}
