import { proxy, wrap, type Remote } from 'comlink';
import type { Thread } from './pool/pool.ts';
import type attribute from './services/attribute.ts';
import type auditor from './services/auditor.ts';
import type editor from './services/editor.ts';
import type evaluation from './services/evaluation.ts';
import type explore from './services/explore.ts';
import type projectFiles from './services/project-files.ts';
import type training from './services/training.ts';
import type verify from './services/verify.ts';
import type viewer from './services/viewer.ts';
import { startWorker } from './start.ts';

export interface Services {
  attribute: typeof attribute;
  auditor: typeof auditor;
  editor: typeof editor;
  evaluation: typeof evaluation;
  explore: typeof explore;
  'project-files': typeof projectFiles;
  training: typeof training;
  verify: typeof verify;
  viewer: typeof viewer;
}

export interface WorkerClient<Api> {
  /** A call starts the worker if need be. Functions among its arguments stay here, and are called back. */
  api: Remote<Api>;
  /** The same, but aborting ends a call that is under way, and refuses later ones. */
  until(signal: AbortSignal): Remote<Api>;
  /** Starts the worker ahead of its first call, which then need not wait for its code. */
  warm(): void;
  /** Ends the worker, and with it every call that it was serving. */
  stop(): void;
}

type Calls = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** The page's end of a service. Each client has a worker of its own. */
export function connect<Name extends keyof Services>(
  name: Name,
  start: (name: string) => Thread = startWorker,
): WorkerClient<Services[Name]> {
  let running: { thread: Thread; calls: Calls } | undefined;
  /** Comlink would leave the calls to an ended worker waiting for ever. */
  const rejecters = new Set<(reason: unknown) => void>();

  function end(reason: unknown): void {
    running?.thread.stop();
    running = undefined;
    for (const reject of rejecters) reject(reason);
  }

  function stop(): void {
    end(new DOMException('Cancelled', 'AbortError'));
  }

  function launch(): NonNullable<typeof running> {
    const thread = start(name);
    thread.died.catch((error: unknown) => running?.thread === thread && end(error));
    return { thread, calls: wrap<Calls>(thread.endpoint) };
  }

  async function call(method: string, args: unknown[], signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const { calls } = (running ??= launch());
    const sent = args.map((arg) => (typeof arg === 'function' ? proxy(arg) : arg));
    let reject!: (reason: unknown) => void;
    const ended = new Promise<never>((_, fail) => rejecters.add((reject = fail)));
    signal?.addEventListener('abort', stop);
    try {
      return await Promise.race([calls[method](...sent), ended]);
    } finally {
      rejecters.delete(reject);
      signal?.removeEventListener('abort', stop);
    }
  }

  function until(signal?: AbortSignal): Remote<Services[Name]> {
    const get =
      (_: unknown, method: string): Calls[string] =>
      (...args) =>
        call(method, args, signal);
    return new Proxy({}, { get }) as Remote<Services[Name]>;
  }

  return { api: until(), until, warm: () => void (running ??= launch()), stop };
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
