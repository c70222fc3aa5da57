import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { WorkerClient } from '../../worker/client.ts';
import { createJob, type Job } from './job.ts';
import { isSame } from './same.ts';

export interface Live<Result, Input = unknown> {
  /** The last answer, which while `pending` is to an earlier question. */
  result?: Result;
  /** The question that `result` answers. */
  input?: Input;
  error?: unknown;
  pending: boolean;
  progress?: number;
  cancel(): void;
  retry(): void;
}

/**
 * Keeps a job's result up with `wanted`; null asks nothing. One question is with the worker at a time, and of
 * those that arise meanwhile only the newest is asked. So the worker lives on, with whatever it has cached.
 */
export function useFollowing<Input, Result>(
  job: Job<Input, Result>,
  wanted: Input | null,
): Live<Result, Input> {
  const { asked, running, progress, error, cancelled, interrupted, result, input } = useStore(job);
  const isNew = wanted !== null && (interrupted || !isSame(asked, wanted));
  useEffect(() => {
    if (isNew && !job.getState().running) void job.start(wanted);
  });
  // A failure is not worth keeping: coming back to the screen tries again.
  useEffect(() => () => void ((job.getState().error || job.getState().cancelled) && job.reset()), [job]);
  const controls = { cancel: job.cancel, retry: () => void (wanted !== null && job.start(wanted)) };
  if (wanted === null) return { pending: false, ...controls };
  const pending = running || isNew;
  if (error || cancelled) return { pending, error: pending ? undefined : error, ...controls };
  return { result, input, pending, progress, ...controls };
}

type Ask<Api, Result> = (api: Remote<Api>, onProgress: (share: number) => void) => Promise<Result>;

/** A quick question whose answer need not outlive the component. It is asked again when `inputs` change. */
export function useLive<Api, Result>(
  client: WorkerClient<Api>,
  ask: Ask<Api, Result> | null,
  inputs: unknown[],
): Live<Result> {
  const [{ job, setAsk }] = useState(() => {
    let latest = ask;
    return {
      job: createJob(client, (api, _: unknown[], onProgress) => latest!(api, onProgress)),
      setAsk: (newer: typeof ask) => void (latest = newer),
    };
  });
  useEffect(() => setAsk(ask));
  return useFollowing(job, ask && inputs);
}
