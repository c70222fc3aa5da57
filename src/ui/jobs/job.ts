import type { Remote } from 'comlink';
import { createStore, type StoreApi } from 'zustand';
import { isCancellation, type WorkerClient } from '../../worker/client.ts';
import { useProject } from '../state/project.ts';

export interface JobState<Input, Result> {
  /** The input of the latest start, whether that is running, done, failed or cancelled. */
  asked?: Input;
  running: boolean;
  /** From 0 to 1, once the work has told it. */
  progress?: number;
  error?: unknown;
  cancelled: boolean;
  /** It was not itself cancelled: it shared a worker with one that was. */
  interrupted?: boolean;
  /** The last result stays until there is another. */
  result?: Result;
  /** What `result` was computed from. One that was opened from storage may have none. */
  input?: Input;
}

/** A store: components read it with `useStore(job)`, and it goes on without them. */
export interface Job<Input, Result> extends StoreApi<JobState<Input, Result>> {
  /** Ends the work in hand. Resolves to undefined if this fails or is cancelled. */
  start(input: Input): Promise<Result | undefined>;
  cancel(): void;
  /** Cancels, and forgets everything. Given a result, such as a saved one, holds that. */
  reset(result?: Result, input?: Input): void;
}

/** All that its result depends on belongs in `input`. The callbacks can be passed to the worker. */
export type Work<Api, Input, Result> = (
  api: Remote<Api>,
  input: Input,
  onProgress: (share: number) => void,
  onPartial: (result: NoInfer<Result>) => void,
) => Promise<Result>;

interface JobOptions {
  /** Ends the worker after the work, to free what it holds. */
  endsWorker?: boolean;
}

export function createJob<Api, Input, Result>(
  client: WorkerClient<Api>,
  work: Work<Api, Input, Result>,
  { endsWorker = false }: JobOptions = {},
): Job<Input, Result> {
  const store = createStore<JobState<Input, Result>>(() => ({ running: false, cancelled: false }));
  let current: AbortController | undefined;

  async function start(input: Input): Promise<Result | undefined> {
    cancel();
    const turn = (current = new AbortController());
    // Callbacks come by another channel than the result, and a late one must not replace it.
    const update = (change: Partial<JobState<Input, Result>>): void => {
      if (current === turn) store.setState(change);
    };
    update({
      asked: input,
      running: true,
      progress: undefined,
      error: undefined,
      cancelled: false,
      interrupted: false,
    });
    const outcome: Partial<JobState<Input, Result>> = await work(
      client.until(turn.signal),
      input,
      (progress) => update({ progress }),
      (result) => update({ result, input }),
    ).then(
      (result) => ({ result, input }),
      (error: unknown) =>
        isCancellation(error) ? { cancelled: true, interrupted: !turn.signal.aborted } : { error },
    );
    if (current !== turn) return undefined;
    current = undefined;
    if (endsWorker) client.stop();
    store.setState({ ...outcome, running: false, progress: undefined });
    return outcome.result;
  }

  function cancel(): void {
    current?.abort();
  }

  function reset(result?: Result, input?: Input): void {
    if (current && endsWorker) client.stop();
    cancel();
    current = undefined;
    store.setState({ ...store.getInitialState(), result, input }, true);
  }

  return { ...store, start, cancel, reset };
}

/** A job about the open project. It is reset when another is opened. */
export function createProjectJob<Api, Input, Result>(
  client: WorkerClient<Api>,
  work: Work<Api, Input, Result>,
  options?: JobOptions,
): Job<Input, Result> {
  const job = createJob(client, work, options);
  useProject.subscribe(({ project }, before) => {
    if (before.project && project?.id !== before.project.id) job.reset();
  });
  return job;
}
