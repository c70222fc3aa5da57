import { startWorker } from '../start.ts';
import { createPool, type ThreadPool } from './pool.ts';

/** For use inside a worker. Its threads end with that worker. */
export function createBrowserPool(): ThreadPool {
  return createPool(navigator.hardwareConcurrency, () => startWorker('pool'));
}
