import { proxy } from 'comlink';
import { useEffect, useRef, useState, type DependencyList } from 'react';
import { isCancellation, type WorkerClient } from '../../worker/client.ts';
import type { Job } from './use-job.ts';

export interface Live<Result> {
  /** The last answer, which while `pending` is to an earlier question. */
  result?: Result;
  error?: unknown;
  pending: boolean;
  progress?: number;
  cancel(): void;
}

type Outcome<Result> = Pick<Live<Result>, 'result' | 'error' | 'progress'> & { answers?: DependencyList };

/**
 * An answer that follows its inputs. One question is with the worker at a time, and of those that arise
 * meanwhile only the newest is asked. The worker lives on, with whatever it has cached. A null job asks nothing.
 */
export function useLive<Api, Result>(
  client: WorkerClient<Api>,
  job: Job<Api, Result> | null,
  inputs: DependencyList,
): Live<Result> {
  const [{ answers, ...outcome }, setOutcome] = useState<Outcome<Result>>({});
  const turn = useRef(Promise.resolve());
  const question = [job === null, ...inputs];

  useEffect(() => {
    let wanted = true;
    const onProgress = proxy((progress: number) => setOutcome((before) => ({ ...before, progress })));
    turn.current = turn.current.then(async () => {
      if (!wanted) return;
      try {
        const result = job ? await client.run((api) => job(api, onProgress)) : undefined;
        setOutcome({ answers: question, result });
      } catch (error) {
        setOutcome({ answers: question, error: isCancellation(error) ? undefined : error });
      }
    });
    return () => {
      wanted = false;
    };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the caller names what its job depends on
  }, question);

  if (!job) return { pending: false, cancel: client.stop };
  const pending = !answers || question.some((input, i) => !Object.is(input, answers[i]));
  return { ...outcome, error: pending ? undefined : outcome.error, pending, cancel: client.stop };
}
