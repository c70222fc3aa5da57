import { proxy, wrap } from 'comlink';
import type { Notice } from '../../engine/notice.ts';
import type { TrainingEvent, TrainingJob } from '../../worker/training.ts';
import type { TrainingApi } from '../../worker/training.worker.ts';

const start = (): Worker =>
  new Worker(new URL('../../worker/training.worker.ts', import.meta.url), { type: 'module' });

export async function describeMethods(): Promise<ReturnType<TrainingApi['describeMethods']>> {
  const worker = start();
  return wrap<TrainingApi>(worker)
    .describeMethods()
    .finally(() => worker.terminate());
}

export function train(
  job: TrainingJob,
  signal: AbortSignal,
  report: (event: TrainingEvent) => void,
): Promise<void> {
  const worker = start();
  signal.addEventListener('abort', () => worker.terminate());
  return wrap<TrainingApi>(worker)
    .train(job, proxy(report))
    .finally(() => worker.terminate());
}

export function noticeOf(error: unknown): Notice {
  return (error as { notice?: Notice }).notice ?? { template: String(error), values: {} };
}
