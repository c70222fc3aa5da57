import { MAGIC_LENGTH, MODEL_FORMAT, PROJECT_FORMAT, hasFormat } from '../../io/files/formats.ts';
import type { Change } from '../../project/edits/change.ts';
import { markProject } from '../../project/projects.ts';
import { connect } from '../../worker/client.ts';
import type { DroppedFile } from '../components/drop-zone.tsx';
import { answering } from '../evidence/model.ts';
import { createJob } from '../jobs/job.ts';
import { importFile } from '../projects/project-files.ts';
import { projectsChanged, useProject } from './project.ts';
import { holdTokens } from './read-tokens.ts';
import { listMethods, trainer } from './training.ts';
import { startWorkspace } from './workspace.ts';

const editor = connect('editor');

/** Project files and model files, each of which opens as a project of its own. */
type Opening = { kind: 'open'; files: File[] };

/** Among more files than this, only those named as ours are looked into. */
const MOST_SNIFFED = 20;

/** The change that is being made, or why the last one was not. */
export const editing = createJob(
  editor,
  async (api, { projectId, change }: { projectId: string; change: Change | Opening }, onProgress) => {
    if (change.kind === 'open') return openAll(change.files);
    const isImport = change.kind === 'add';
    try {
      if (isImport) await markProject(projectId, { adding: true });
      const tokens = await api.change(projectId, change, onProgress);
      if (tokens) holdTokens(projectId, tokens);
    } finally {
      if (isImport) {
        // It may hold all that it has read, and training needs the memory.
        editor.stop();
        await markProject(projectId, { adding: false });
      }
      await projectsChanged();
    }
  },
);

// What went wrong in one project says nothing of the next. A change under way may be what opens that.
useProject.subscribe(({ project }, before) => {
  if (before.project && project?.id !== before.project.id && !editing.getState().running) editing.reset();
});

let lastChange = Promise.resolve();

/** Changes are made one at a time, in the order asked, each to the project that was open when it was. */
export function changeCorpus(change: Change | Opening): Promise<void> {
  const asked = startWorkspace().then(() => useProject.getState().project);
  return (lastChange = lastChange.then(async () => {
    const project = await asked;
    if (project) await editing.start({ projectId: project.id, change });
  }));
}

/** Starts the workers that stand between a drop and its first answer. */
export function expectFiles(): void {
  for (const client of [editor, trainer, answering]) client.warm();
}

export async function addFiles(files: DroppedFile[]): Promise<void> {
  if (files.length === 0) return;
  void listMethods();
  const ours = new Set<File>();
  for (const { path, file } of files)
    if ((files.length <= MOST_SNIFFED || /\.lekhok(-model)?$/.test(path)) && (await isOurs(file)))
      ours.add(file);
  const texts = files.filter(({ file }) => !ours.has(file));
  if (texts.length > 0) {
    expectFiles();
    await changeCorpus({ kind: 'add', files: texts });
  }
  if (ours.size > 0) await changeCorpus({ kind: 'open', files: [...ours] });
  // Asked only now, because some browsers put the question to the user.
  void navigator.storage?.persist();
}

export async function forgetUnfinishedImport(projectId: string): Promise<void> {
  await markProject(projectId, { adding: false });
  await projectsChanged();
}

/** One that is damaged does not stop the others. */
async function openAll(files: File[]): Promise<void> {
  const errors: unknown[] = [];
  for (const file of files) await importFile(file).catch((error: unknown) => errors.push(error));
  if (errors.length > 0) throw errors[0];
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
