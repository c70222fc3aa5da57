import { proxy } from 'comlink';
import { create } from 'zustand';
import { MAGIC_LENGTH, MODEL_FORMAT, PROJECT_FORMAT, hasFormat } from '../../io/files/formats.ts';
import { markProject } from '../../project/projects.ts';
import { createWorkerClient, isCancellation } from '../../worker/client.ts';
import type { Change } from '../../project/edits/change.ts';
import type { EditorApi } from '../../worker/corpus/editor.worker.ts';
import type { DroppedFile } from '../components/drop-zone.tsx';
import { importFile } from '../projects/project-files.ts';
import { projectsChanged, useProject } from './project.ts';
import { listMethods } from './training.ts';
import { startWorkspace } from './workspace.ts';

export interface CorpusState {
  /** The change being made. */
  working: Change['kind'] | null;
  progress: number | null;
  /** Why the last change was not made. */
  error: unknown;
}

export const useCorpus = create<CorpusState>(() => ({ working: null, progress: null, error: null }));

const editor = createWorkerClient<EditorApi>(
  () => new Worker(new URL('../../worker/corpus/editor.worker.ts', import.meta.url), { type: 'module' }),
);

let lastChange = Promise.resolve();

/** Changes are made one at a time, in the order asked, each to the project that was open when it was. */
export function changeCorpus(change: Change): Promise<void> {
  const asked = startWorkspace().then(() => useProject.getState().project);
  return inTurn(change.kind, async () => {
    const project = await asked;
    if (project) await make(project.id, change);
  });
}

/** A project file or a model file opens as a project of its own. */
export async function addFiles(files: DroppedFile[]): Promise<void> {
  if (files.length === 0) return;
  void listMethods();
  if (files.length === 1 && (await isOurs(files[0].file)))
    await inTurn('add', () => importFile(files[0].file));
  else await changeCorpus({ kind: 'add', files });
  // Asked only now, because some browsers put the question to the user.
  void navigator.storage?.persist();
}

export async function addSample(name: string, title: string): Promise<void> {
  try {
    const response = await fetch(`samples/${name}.zip`);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    await addFiles([{ path: `${title}.zip`, file: new File([await response.blob()], name) }]);
  } catch (error) {
    useCorpus.setState({ error });
  }
}

export function cancelChange(): void {
  editor.stop();
}

export async function forgetUnfinishedImport(projectId: string): Promise<void> {
  await markProject(projectId, { adding: false });
  await projectsChanged();
}

function inTurn(kind: Change['kind'], job: () => Promise<void>): Promise<void> {
  return (lastChange = lastChange.then(async () => {
    useCorpus.setState({ working: kind, progress: null, error: null });
    const error = await job().catch((thrown: unknown) => thrown);
    await projectsChanged();
    useCorpus.setState({ working: null, progress: null, error: isCancellation(error) ? null : error });
  }));
}

async function make(projectId: string, change: Change): Promise<void> {
  const isImport = change.kind === 'add';
  const onProgress = proxy((progress: number) => useCorpus.setState({ progress }));
  if (isImport) await markProject(projectId, { adding: true });
  try {
    await editor.run((api) => api.change(projectId, change, onProgress));
  } finally {
    if (isImport) {
      // It may hold all that it has read, and training needs the memory.
      editor.stop();
      await markProject(projectId, { adding: false });
    }
  }
}

/** A file that cannot be read is left to the readers, which name it. */
async function isOurs(file: File): Promise<boolean> {
  const start = new Uint8Array(
    await file
      .slice(0, MAGIC_LENGTH)
      .arrayBuffer()
      .catch(() => []),
  );
  return hasFormat(MODEL_FORMAT, start) || hasFormat(PROJECT_FORMAT, start);
}
