import type { Remote } from 'comlink';
import type { viewer } from '../../../project/views/viewer.ts';
import { viewerClient } from '../../files/file-set.ts';
import { useLive, type Live } from '../../jobs/use-live.ts';
import { useProject } from '../../state/project.ts';

/** An answer about the open project's corpus, asked again whenever that changes. */
export function useView<Result>(
  ask: (api: Remote<typeof viewer>, projectId: string) => Promise<Result>,
  inputs: unknown[],
): Live<Result> {
  const projectId = useProject(({ project }) => project!.id);
  const step = useProject(({ project }) => project!.present.id);
  return useLive(viewerClient, (api) => ask(api, projectId), [step, ...inputs]);
}
