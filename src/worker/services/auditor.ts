import { Auditor, type AuditReport } from '../../project/views/auditor.ts';

let auditor: Auditor | undefined;

function auditorOf(projectId: string): Auditor {
  if (auditor?.projectId !== projectId) auditor = new Auditor(projectId);
  return auditor;
}

export default {
  report: (projectId: string): Promise<AuditReport> => auditorOf(projectId).report(),
  cuts: (projectId: string, documentId: number): Promise<string[]> => auditorOf(projectId).cuts(documentId),
};
