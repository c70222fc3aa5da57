// Files that were dropped for one job. They are kept in the browser, so that a reload and other tabs find them.
import { useEffect } from 'react';
import { create } from 'zustand';
import { loadDropped, saveDropped, type DropPlace } from '../../project/dropped.ts';
import { withDropped, type DroppedFile } from '../components/dropped-files.ts';
import { currentProject, useProject } from '../state/project.ts';

export interface KeptList {
  files: DroppedFile[];
  /** Of the stored files that these build on. */
  revision?: string;
  /** Why they could not be kept for the next visit. */
  error?: unknown;
  isRead: boolean;
}

type Change = (files: DroppedFile[]) => DroppedFile[] | Promise<DroppedFile[]>;
type Address = [projectId: string, place: DropPlace];

const UNREAD: KeptList = { files: [], isRead: false };

const useLists = create<Partial<Record<string, KeptList>>>(() => ({}));
const lastChanges = new Map<string, Promise<void>>();

const otherTabs = new BroadcastChannel('lekhok dropped');
otherTabs.addEventListener('message', ({ data: address }: MessageEvent<Address>) => {
  if (listAt(address).isRead) void inTurn(address, () => load(address));
});

useProject.subscribe(({ project }, before) => {
  if (project?.id !== before.project?.id) useLists.setState({}, true);
});

/** The open project's files in that place. */
export function useKeptFiles(place: DropPlace): KeptList {
  const projectId = useProject(({ project }) => project?.id);
  useEffect(() => void (projectId && inTurn([projectId, place])), [projectId, place]);
  return useLists((lists) => lists[String([projectId, place])] ?? UNREAD);
}

/** Gives the dropped files as they are listed, which may be under other names. */
export async function addKeptFiles(place: DropPlace, dropped: DroppedFile[]): Promise<DroppedFile[]> {
  let added: DroppedFile[] = [];
  await keepFiles(place, async (before) => {
    const copies = await Promise.all(dropped.map(inMemory));
    const files = await withDropped(before, copies);
    const isNew = new Set(copies.map(({ file }) => file));
    added = files.filter(({ file }) => isNew.has(file));
    return files;
  });
  return added;
}

export function replaceKeptFiles(place: DropPlace, dropped: DroppedFile[]): Promise<void> {
  return keepFiles(place, () => Promise.all(dropped.map(inMemory)));
}

/** What the user has made of the files that were `shown`. Any that another tab has added meanwhile stay. */
export function changeKeptFiles(
  place: DropPlace,
  shown: DroppedFile[],
  changed: DroppedFile[],
): Promise<void> {
  const [before, after] = [shown, changed].map((files) => new Map(files.map((own) => [own.path, own])));
  return keepFiles(place, (files) =>
    files.flatMap((own) => (before.has(own.path) ? (after.get(own.path) ?? []) : own)),
  );
}

/** If another tab has changed the files meanwhile, the change is made on top of that. */
function keepFiles(place: DropPlace, change: Change): Promise<void> {
  const address: Address = [currentProject().id, place];
  return inTurn(address, async function attempt(): Promise<void> {
    const { files: before, revision: base } = listAt(address);
    const files = await change(before);
    update(address, { files, error: undefined });
    const read = await Promise.allSettled(
      files.map(async ({ file, ...named }) => ({ ...named, bytes: await file.arrayBuffer() })),
    );
    const readable = read.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
    const revision = await saveDropped(...address, { files: readable, revision: base });
    if (!revision) return load(address).then(attempt);
    update(address, { files, revision, isRead: true });
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none
    otherTabs.postMessage(address);
  });
}

/** Runs `job` once the list has been read and the changes before it are made. */
function inTurn(address: Address, job?: () => Promise<void>): Promise<void> {
  const report = (error: unknown): void => update(address, { error, isRead: true });
  const turn = Promise.resolve(lastChanges.get(String(address)))
    .then(() => (listAt(address).isRead ? undefined : load(address).catch(report)))
    .then(job)
    .catch(report);
  lastChanges.set(String(address), turn);
  return turn;
}

async function load(address: Address): Promise<void> {
  const { files, revision } = await loadDropped(...address);
  update(address, {
    files: files.map(({ bytes, ...named }) => ({ ...named, file: new File([bytes], named.path) })),
    revision,
    isRead: true,
  });
}

function listAt(address: Address): KeptList {
  return useLists.getState()[String(address)] ?? UNREAD;
}

function update(address: Address, change: Partial<KeptList>): void {
  useLists.setState({ [String(address)]: { ...listAt(address), ...change } });
}

/** A browser cannot read a file again once it has changed on disk. One unreadable now is left to the readers. */
async function inMemory({ file, ...named }: DroppedFile): Promise<DroppedFile> {
  return {
    ...named,
    file: await file.arrayBuffer().then(
      (bytes) => new File([bytes], named.path),
      () => file,
    ),
  };
}
