import { create } from 'zustand';
import { loadDropped, saveDropped } from '../../../project/dropped.ts';
import { withDropped, type DroppedFile } from '../../components/dropped-files.ts';
import { isSame } from '../../jobs/same.ts';
import { useDraft } from './draft.ts';

export interface DroppedTexts {
  /** Whose they are. */
  projectId?: string;
  files: DroppedFile[];
  /** Of the stored files that these build on. */
  revision?: string;
  /** The file to open in the box, once it has been read. */
  toOpen?: string;
  /** Why they could not be kept for the next visit. */
  error?: unknown;
}

type Change = (files: DroppedFile[]) => Promise<Pick<DroppedTexts, 'files' | 'toOpen'>>;

/** The files under Many texts. They are kept in the browser, so that a reload and other tabs find them. */
export const useDropped = create<DroppedTexts>(() => ({ files: [] }));

let lastChange = Promise.resolve();

const otherTabs = new BroadcastChannel('lekhok dropped');
otherTabs.addEventListener('message', ({ data: changed }) =>
  inTurn(async ({ projectId }) => void (projectId === changed && (await load(changed)))),
);

export function restoreDropped(projectId: string): void {
  inTurn(async (before) => {
    if (before.projectId === projectId) return;
    useDropped.setState({ ...useDropped.getInitialState(), projectId }, true);
    await load(projectId);
  });
}

export function addDropped(dropped: DroppedFile[]): void {
  keep(async (before) => {
    const copies = await Promise.all(dropped.map(inMemory));
    const files = await withDropped(before, copies);
    // A manuscript dropped by itself gets its evidence and timeline at once.
    const lone = copies.length === 1 ? files.find(({ file }) => file === copies[0].file) : undefined;
    return { files, toOpen: lone?.path };
  });
}

/** What the user has made of the files that were `shown`. Any that another tab has added meanwhile stay. */
export function changeDropped(shown: DroppedFile[], changed: DroppedFile[]): void {
  const [before, after] = [shown, changed].map((files) => new Map(files.map((own) => [own.path, own])));
  const inBox = useDraft.getState().source;
  const root = shown.find(({ path }) => `${inBox?.file}/`.startsWith(`${path}/`));
  const isReadAnew =
    root &&
    !inBox!.isEdited &&
    !isSame([...(root.choices ?? [])], [...(after.get(root.path)?.choices ?? [])]);
  keep(async (files) => ({
    files: files.flatMap((own) => (before.has(own.path) ? (after.get(own.path) ?? []) : own)),
    toOpen: isReadAnew ? inBox!.file : undefined,
  }));
}

function inTurn(change: (before: DroppedTexts) => Promise<void>): void {
  lastChange = lastChange
    .then(() => change(useDropped.getState()))
    .catch((error: unknown) => useDropped.setState({ error }));
}

async function load(projectId: string): Promise<void> {
  const { files, revision } = await loadDropped(projectId);
  useDropped.setState({
    files: files.map(({ bytes, ...named }) => ({ ...named, file: new File([bytes], named.path) })),
    revision,
  });
}

/** If another tab has changed the files meanwhile, the change is made on top of that. */
function keep(change: Change): void {
  inTurn(async function attempt({ projectId, files: before, revision: base }): Promise<void> {
    const { files, toOpen } = await change(before);
    useDropped.setState({ files, toOpen, error: undefined });
    const read = await Promise.allSettled(
      files.map(async ({ file, ...named }) => ({ ...named, bytes: await file.arrayBuffer() })),
    );
    const readable = read.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
    const revision = await saveDropped(projectId!, { files: readable, revision: base });
    if (!revision) return load(projectId!).then(() => attempt(useDropped.getState()));
    useDropped.setState({ revision });
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none
    otherTabs.postMessage(projectId);
  });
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
