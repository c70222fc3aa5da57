import { proxy } from 'comlink';
import { useReducer } from 'react';
import type { RequestFor, ViewName, ViewOf } from '../../../engine/exploration/views/index.ts';
import { createWorkerClient, type WorkerClient } from '../../../worker/client.ts';
import type { ExploreApi } from '../../../worker/explore/explore.worker.ts';
import type { Job } from '../../jobs/use-job.ts';
import { useLive, type Live } from '../../jobs/use-live.ts';
import { currentProject, useProject } from '../../state/project.ts';

const explorer = createWorkerClient<ExploreApi>(
  () => new Worker(new URL('../../../worker/explore/explore.worker.ts', import.meta.url), { type: 'module' }),
);

/** A view with the request that it answers, which its caption describes even while a newer one is under way. */
export interface Answer<Name extends ViewName> {
  view: ViewOf<Name>;
  request: RequestFor<Name>;
}

export type Retryable<Result> = Live<Result> & { retry(): void };

/** A view of the open project's corpus that follows its request. */
export function useView<Name extends ViewName>(
  name: Name,
  request: RequestFor<Name>,
): Retryable<Answer<Name>> {
  const revision = useProject(({ project }) => project?.revision);
  return useRetryable(
    explorer,
    async (api, onProgress) => ({
      view: (await api.view(openProject(), name, request, onProgress)) as ViewOf<Name>,
      request,
    }),
    [revision, name, JSON.stringify(request)],
  );
}

/** Asks once, for what is too large to keep on the page. */
export function fetchView<Name extends ViewName>(
  name: Name,
  request: RequestFor<Name>,
): Promise<ViewOf<Name>> {
  return explorer.run((api) =>
    api.view(
      openProject(),
      name,
      request,
      proxy(() => {}),
    ),
  ) as Promise<ViewOf<Name>>;
}

export function useRetryable<Api, Result>(
  client: WorkerClient<Api>,
  job: Job<Api, Result> | null,
  inputs: unknown[],
): Retryable<Result> {
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  return { ...useLive(client, job, [...inputs, attempt]), retry };
}

function openProject(): { id: string; revision: string } {
  const { id, revision } = currentProject();
  return { id, revision };
}
