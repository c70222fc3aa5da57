import { expose, type Endpoint } from 'comlink';
import { UserError } from '../notice.ts';

/** Twenty a second look smooth, and more would only keep the page busy. */
const PROGRESS_INTERVAL_MS = 50;

/** Serves `api` to a client. A `UserError` arrives with its notice, to be translated. */
export function exposeApi(api: object, endpoint: Endpoint): void {
  const served = Object.entries(api).map(([name, call]) => [
    name,
    async (...args: unknown[]) => {
      try {
        return await call.apply(api, args);
      } catch (error) {
        // Of an Error, Comlink keeps only the name, message and stack.
        throw error instanceof UserError ? { message: error.message, notice: error.notice } : error;
      }
    },
  ]);
  expose(Object.fromEntries(served), endpoint);
}

export function throttle(onProgress: (share: number) => unknown): (share: number) => void {
  let last = -Infinity;
  return (share) => {
    if (performance.now() - last < PROGRESS_INTERVAL_MS) return;
    last = performance.now();
    void onProgress(share);
  };
}
