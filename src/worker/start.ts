import { UserError } from '../notice.ts';
import type { Thread } from './pool/pool.ts';

/** Starts a worker on `services/NAME.ts`. */
export function startWorker(name: string): Thread {
  const worker = new Worker(
    new URL('./entry.ts', import.meta.url),
    /* @vite-ignore */ { type: 'module', name },
  );
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  const event = (type: string): Promise<unknown> =>
    new Promise((resolve) => worker.addEventListener(type, resolve, { once: true }));
  return {
    endpoint: port1,
    started: event('message'),
    died: event('error').then(() => {
      throw new UserError('A background thread stopped. Nothing saved was lost; try again.');
    }),
    stop() {
      worker.terminate();
      port1.close();
    },
  };
}
