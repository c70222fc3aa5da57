import type { Remote } from 'comlink';
import { MODEL_FORMAT, PROJECT_FORMAT, VERSION_AT, versionOf } from '../../io/files/formats.ts';
import type { Notice } from '../../notice.ts';
import { markProject } from '../../project/projects.ts';
import type { Project } from '../../project/records.ts';
import { MODEL_REVEALS, OLD_MODEL_REVEALS } from '../../report/model-reveals.ts';
import { connect, type Services } from '../../worker/client.ts';
import { download, fileName } from '../download.ts';
import { t } from '../i18n.ts';
import { openProject, projectsChanged } from '../state/project.ts';

export function nameOf({ name, title }: Project): string {
  return name || title || t('Untitled project');
}

export async function importFile(file: File): Promise<void> {
  await openProject(await inWorker((api) => api.importFile(file)));
}

export async function copyProject(project: Project): Promise<void> {
  const id = await inWorker((api) =>
    api.copyProject(project.id, t('Copy of {{name}}', { name: nameOf(project) })),
  );
  // It has never been open, so a new tab must not start on it.
  await markProject(id, { openedAt: 0 });
  await projectsChanged();
}

export async function exportProject(project: Project): Promise<void> {
  const file = await inWorker((api) => api.exportProject(project.id));
  download(fileName(nameOf(project), PROJECT_FORMAT.extension), file);
}

export function modelFileName(project: Project, method: string): string {
  return fileName(`${nameOf(project)} ${method}`, MODEL_FORMAT.extension);
}

/** Gives what the file still reveals. */
export async function exportModel(project: Project, method: string): Promise<Notice> {
  const file = await inWorker((api) => api.exportModel(project.id, method));
  download(modelFileName(project, method), file);
  const header = new Uint8Array(await file.slice(0, VERSION_AT + 4).arrayBuffer());
  return versionOf(header) < MODEL_FORMAT.version ? OLD_MODEL_REVEALS : MODEL_REVEALS;
}

/** A worker for each job, since a job holds a whole project in memory. */
async function inWorker<Result>(
  job: (api: Remote<Services['project-files']>) => Promise<Result>,
): Promise<Result> {
  const client = connect('project-files');
  try {
    return await job(client.api);
  } finally {
    client.stop();
  }
}
