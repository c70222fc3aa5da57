import { createRun, type Run } from '../node/index.ts';
import { progressLine } from './terminal.ts';

/** Does a job on all cores, under a progress line. */
export async function withRun<T>(label: string, seed: number, job: (run: Run) => Promise<T>): Promise<T> {
  const progress = progressLine(label);
  try {
    return await job(createRun({ seed, progress }));
  } finally {
    progress(1);
  }
}
