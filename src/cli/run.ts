import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import { createRun, type Run } from '../engine/numeric/run.ts';
import { createPool, type Thread } from '../worker/pool/pool.ts';
import { progressLine } from './terminal.ts';

/** Does a job with a progress line and a pool of threads, and ends both. */
export async function withRun<T>(label: string, seed: number, job: (run: Run) => Promise<T>): Promise<T> {
  const pool = createPool(availableParallelism(), startThread);
  const progress = progressLine(label);
  try {
    return await job(createRun({ seed, pool, progress }));
  } finally {
    progress(1);
    pool.close();
  }
}

function startThread(): Thread {
  const { port1, port2 } = new MessageChannel();
  const script = 'pool-thread.js';
  const worker = new Worker(new URL(script, import.meta.url), { workerData: port2, transferList: [port2] });
  return {
    endpoint: port1 as unknown as Endpoint,
    started: Promise.resolve(),
    died: new Promise((_, reject) => worker.once('error', reject)),
    stop: () => {
      port1.close();
      void worker.terminate();
    },
  };
}
