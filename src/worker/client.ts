import { wrap, type Remote } from 'comlink';
import { UserError } from '../notice.ts';

export interface WorkerClient<Api> {
  /** Starts the worker if need be. Aborting ends it, and with it every call that it was serving. */
  run<Result>(job: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  stop(): void;
}

interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** Comlink would leave the calls to an ended worker waiting for ever. */
  rejecters: Set<(reason: unknown) => void>;
}

/** The page's end of a worker that calls `exposeApi`. */
export function createWorkerClient<Api>(start: () => Worker): WorkerClient<Api> {
  let running: Running<Api> | undefined;

  function end(reason: unknown): void {
    running?.worker.terminate();
    running?.rejecters.forEach((reject) => reject(reason));
    running = undefined;
  }

  function stop(): void {
    end(new DOMException('Cancelled', 'AbortError'));
  }

  function launch(): Running<Api> {
    const worker = start();
    worker.addEventListener('error', () => {
      if (running?.worker !== worker) return;
      end(new UserError('A background thread stopped. Nothing saved was lost; try again.'));
    });
    return { worker, api: wrap<Api>(worker), rejecters: new Set() };
  }

  async function run<Result>(
    job: (api: Remote<Api>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const { api, rejecters } = (running ??= launch());
    let reject!: (reason: unknown) => void;
    const ended = new Promise<never>((_, fail) => rejecters.add((reject = fail)));
    signal?.addEventListener('abort', stop);
    try {
      return await Promise.race([job(api), ended]);
    } finally {
      rejecters.delete(reject);
      signal?.removeEventListener('abort', stop);
    }
  }

  return { run, stop };
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
