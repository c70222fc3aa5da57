import { useState } from 'react';
import { createWorkerClient } from '../../../worker/client.ts';
import type { AuditReport } from '../../../project/views/auditor.ts';
import type { AuditorApi } from '../../../worker/corpus/auditor.worker.ts';
import { useLive, type Live } from '../../jobs/use-live.ts';
import { currentProject, useProject } from '../../state/project.ts';
import { useTraining } from '../../state/training.ts';

/** Apart from the viewer, so that lists and previews never wait for an audit. */
const auditor = createWorkerClient<AuditorApi>(
  () => new Worker(new URL('../../../worker/corpus/auditor.worker.ts', import.meta.url), { type: 'module' }),
);

export function useAudit(): Live<AuditReport> {
  const revision = useProject(({ project }) => project!.revision);
  // The first answer matters more, and the two would compete for the processor.
  const awaitsAnswer = useTraining(
    ({ methods, ready, progress }) => !ready && (methods.length === 0 || progress !== null),
  );
  const [hasBegun, setBegun] = useState(false);
  if (!hasBegun && !awaitsAnswer) setBegun(true);
  return useLive(auditor, hasBegun ? (api) => api.report(currentProject().id) : null, [revision]);
}

export function useTrainingCuts(documentId: number): string[] {
  const revision = useProject(({ project }) => project!.revision);
  return (
    useLive(auditor, (api) => api.cuts(currentProject().id, documentId), [revision, documentId]).result ?? []
  );
}
