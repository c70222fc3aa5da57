import { create } from 'zustand';
import { loadDropped, saveDropped } from '../../../project/dropped.ts';
import { withDropped, type DroppedFile } from '../../components/dropped-files.ts';
import { useDraft } from './draft.ts';

export interface DroppedTexts {
  /** Whose they are. */
  projectId?: string;
  files: DroppedFile[];
  encodings: Map<string, string>;
  /** The field by which they are attributed together, if any. */
  pool: string;
  /** The file to open in the box, once it has been read. */
  toOpen?: string;
  /** Why they could not be kept for the next visit. */
  error?: unknown;
}

/** The files under Many texts. They are kept in the browser, so that a reload finds them again. */
export const useDropped = create<DroppedTexts>(() => ({ files: [], encodings: new Map(), pool: '' }));

let lastChange = Promise.resolve();

export function restoreDropped(projectId: string): void {
  inTurn(async (before) => {
    if (before.projectId === projectId) return;
    useDropped.setState({ ...useDropped.getInitialState(), projectId }, true);
    const { files, encodings } = await loadDropped(projectId);
    useDropped.setState({
      files: files.map(({ path, bytes }) => ({ path, file: new File([bytes], path) })),
      encodings,
    });
  });
}

export function addDropped(dropped: DroppedFile[]): void {
  inTurn(async (before) => {
    const copies = await Promise.all(dropped.map(inMemory));
    const files = await withDropped(before.files, copies);
    // A manuscript dropped by itself gets its evidence and timeline at once.
    const lone = copies.length === 1 ? files.find(({ file }) => file === copies[0].file) : undefined;
    await keep({ files, toOpen: lone?.path });
  });
}

export function chooseEncoding(paths: string[], encoding: string): void {
  const { source } = useDraft.getState();
  const toOpen = paths.find((path) => path === source?.file);
  const chosen = paths.map((path) => [path, encoding] as const);
  inTurn(({ encodings }) => keep({ encodings: new Map([...encodings, ...chosen]), toOpen }));
}

export function clearDropped(): void {
  inTurn(() => keep({ files: [], encodings: new Map(), pool: '' }));
}

function inTurn(change: (before: DroppedTexts) => Promise<void>): void {
  lastChange = lastChange
    .then(() => change(useDropped.getState()))
    .catch((error: unknown) => useDropped.setState({ error }));
}

async function keep(change: Partial<DroppedTexts>): Promise<void> {
  useDropped.setState({ ...change, error: undefined });
  const { projectId, files, encodings } = useDropped.getState();
  const read = await Promise.allSettled(
    files.map(async ({ path, file }) => ({ path, bytes: await file.arrayBuffer() })),
  );
  const readable = read.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  await saveDropped(projectId!, { files: readable, encodings });
}

/** A browser cannot read a file again once it has changed on disk. One unreadable now is left to the readers. */
async function inMemory({ path, file }: DroppedFile): Promise<DroppedFile> {
  return {
    path,
    file: await file.arrayBuffer().then(
      (bytes) => new File([bytes], path),
      () => file,
    ),
  };
}
