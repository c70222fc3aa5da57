import { availableParallelism } from 'node:os';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import { createRun, type Pool, type Run } from '../engine/numeric/run.ts';
import { createPool, type Thread } from '../worker/pool/pool.ts';

/** What keeps the process alive while it is referenced. */
const handles: (Worker | MessagePort)[] = [];
const pool = createPool(availableParallelism(), startThread);
let running = 0;

/** The process's worker threads. They start when first needed, and idle ones let the process exit. */
const THREADS: Pool = {
  size: pool.size,
  async map(task, inputs, onDone) {
    if (running++ === 0) handles.forEach((handle) => handle.ref());
    // Each thread is about to get a copy of its input.
    if (inputs.length > 1 && handles.length > 0) globalThis.gc?.();
    try {
      return await pool.map(task, inputs, onDone);
    } finally {
      if (--running === 0) handles.forEach((handle) => handle.unref());
    }
  },
};

/** A run whose jobs share their work among the processor's cores. */
export function createThreadedRun(given: Partial<Run> = {}): Run {
  return createRun({ pool: THREADS, ...given });
}

function startThread(): Thread {
  const { port1, port2 } = new MessageChannel();
  const script = 'pool-thread.js';
  // A task's data is in typed arrays, so a large young generation would only hold garbage.
  const resourceLimits = { maxYoungGenerationSizeMb: 12 };
  // A script's own flags, such as --input-type, would stop the thread.
  const options = { workerData: port2, transferList: [port2], execArgv: [], resourceLimits };
  const worker = new Worker(new URL(script, import.meta.url), options);
  handles.push(port1, worker);
  return {
    endpoint: port1 as unknown as Endpoint,
    started: Promise.resolve(),
    died: new Promise((_, reject) => worker.once('error', (error) => (pool.close(), reject(error)))),
    stop: () => {
      port1.close();
      void worker.terminate();
    },
  };
}
