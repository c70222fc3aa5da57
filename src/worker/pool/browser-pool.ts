import { UserError } from '../../notice.ts';
import { createPool, type Thread, type ThreadPool } from './pool.ts';

/** For use inside a worker. Its threads end with that worker. */
export function createBrowserPool(): ThreadPool {
  return createPool(navigator.hardwareConcurrency, startWorker);
}

function startWorker(): Thread {
  const worker = new Worker(new URL('./pool.worker.ts', import.meta.url), { type: 'module' });
  const died = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new UserError('A background thread stopped. Nothing saved was lost; try again.')),
    );
  });
  // A nested worker's script is fetched through its parent.
  const started = new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));
  return { endpoint: worker, started, died, stop: () => worker.terminate() };
}
