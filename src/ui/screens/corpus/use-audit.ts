import { useState } from 'react';
import { useStore } from 'zustand';
import type { AuditReport } from '../../../project/views/auditor.ts';
import { connect } from '../../../worker/client.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { useFollowing, useLive, type Live } from '../../jobs/use-live.ts';
import { currentProject, useProject } from '../../state/project.ts';
import { auditFromTraining, training, useTraining } from '../../state/training.ts';

/** Apart from the viewer, so that lists and previews never wait for an audit. */
const auditor = connect('auditor');
const auditing = createProjectJob(
  auditor,
  async (api, { projectId, revision }: { projectId: string; revision: string }) =>
    (await auditFromTraining(revision)) ?? api.report(projectId),
);

export function useAudit(): Live<AuditReport> {
  const revision = useProject(({ project }) => project!.revision);
  // The first answer matters more, and the two would compete for the processor.
  const isTraining = useStore(training, ({ running }) => running);
  const awaitsAnswer = useTraining(({ methods, ready }) => !ready && (methods.length === 0 || isTraining));
  const [hasBegun, setBegun] = useState(false);
  if (!hasBegun && !awaitsAnswer) setBegun(true);
  return useFollowing(auditing, hasBegun ? { projectId: currentProject().id, revision } : null);
}

export function useTrainingCuts(documentId: number): string[] {
  const revision = useProject(({ project }) => project!.revision);
  return (
    useLive(auditor, (api) => api.cuts(currentProject().id, documentId), [revision, documentId]).result ?? []
  );
}
