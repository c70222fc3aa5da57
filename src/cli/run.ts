import type { Run } from '../index.ts';
import { createThreadedRun } from '../node/threads.ts';
import { progressLine } from './terminal.ts';

/** Does a job on all cores, under a progress line. */
export async function withRun<T>(label: string, seed: number, job: (run: Run) => Promise<T>): Promise<T> {
  const progress = progressLine(label);
  try {
    return await job(createThreadedRun({ seed, progress }));
  } finally {
    progress(1);
  }
}
