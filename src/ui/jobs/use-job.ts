import { proxy, type Remote } from 'comlink';
import { useCallback, useEffect, useRef, useState } from 'react';
import { isCancellation, type WorkerClient } from '../../worker/client.ts';

/** `onProgress` is ready to be passed to the worker. */
export type Job<Api, Result> = (api: Remote<Api>, onProgress: (share: number) => void) => Promise<Result>;

interface JobState<Result> {
  running: boolean;
  progress?: number;
  result?: Result;
  error?: unknown;
}

interface JobControls<Api, Result> {
  /** Ends a job that is still running. Resolves to undefined if this one fails or is cancelled. */
  start(job: Job<Api, Result>): Promise<Result | undefined>;
  cancel(): void;
}

/** A long job that the user starts. It ends with the component; its last result stays until the next. */
export function useJob<Api, Result = unknown>(
  client: WorkerClient<Api>,
): JobState<Result> & JobControls<Api, Result> {
  const [state, setState] = useState<JobState<Result>>({ running: false });
  const current = useRef<AbortController>(null);
  const cancel = useCallback(() => current.current?.abort(), []);
  useEffect(() => cancel, [cancel]);

  const start = useCallback(
    async (job: Job<Api, Result>) => {
      cancel();
      const controller = (current.current = new AbortController());
      const update = (change: Partial<JobState<Result>>): void => {
        if (current.current === controller) setState((before) => ({ ...before, ...change }));
      };
      update({ running: true, progress: undefined, error: undefined });
      try {
        const onProgress = proxy((progress: number) => update({ progress }));
        const result = await client.run((api) => job(api, onProgress), controller.signal);
        update({ running: false, result });
        return result;
      } catch (error) {
        update({ running: false, error: isCancellation(error) ? undefined : error });
        return undefined;
      }
    },
    [client, cancel],
  );
  return { ...state, start, cancel };
}
