import { byPath, numberedPath } from '../../io/readers/paths.ts';
import type { ChoicesByPath } from '../../io/readers/source.ts';
import type { LabelRule } from '../../options/reading.ts';

export interface DroppedFile {
  /** With the folders that it was dropped in: `corpus/Tagore/Gora.txt`. An empty folder's ends in a slash. */
  path: string;
  file: File;
  choices?: ChoicesByPath;
  /** Where each drop is labelled by itself: which one it came in, and the rule that the user chose for that. */
  drop?: string;
  rule?: LabelRule;
}

export function filesOfInput({ files }: HTMLInputElement): DroppedFile[] {
  return inOrder(Array.from(files!, (file) => ({ path: file.webkitRelativePath || file.name, file })));
}

/** Call it during the event: afterwards the browser empties `items`. */
export async function filesOfDrop({ items }: DataTransfer): Promise<DroppedFile[]> {
  const found = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesOfEntry(entry) : file ? [{ path: file.name, file }] : [];
  });
  return inOrder((await Promise.all(found)).flat());
}

/** Another file of a name that is taken is numbered: `essay (2).txt`. The same file again is not added. */
export async function withDropped(files: DroppedFile[], dropped: DroppedFile[]): Promise<DroppedFile[]> {
  const byName = new Map(files.map((own) => [own.path, own]));
  for (const own of dropped) {
    const path = await pathAmong(byName, own.path, own.file);
    byName.set(path, { ...own, ...byName.get(path), path, file: own.file });
  }
  return [...byName.values()];
}

async function pathAmong(taken: Map<string, DroppedFile>, path: string, file: File): Promise<string> {
  for (let copy = 1; ; copy++) {
    const numbered = numberedPath(path, copy);
    const other = taken.get(numbered);
    if (!other || (await haveSameBytes(other.file, file))) return numbered;
  }
}

async function haveSameBytes(a: File, b: File): Promise<boolean> {
  if (a.size !== b.size) return false;
  // A file that has changed on disk can no longer be read.
  return Promise.all([a.arrayBuffer(), b.arrayBuffer()]).then(
    ([first, second]) => indexedDB.cmp(first, second) === 0,
    () => false,
  );
}

/** A folder's files come in the disk's order, and results must not depend on that. */
function inOrder(files: DroppedFile[]): DroppedFile[] {
  return files.some(({ path }) => path.includes('/')) ? files.sort(byPath) : files;
}

/** What the system will not open comes as empty, which the readers then name. */
async function filesOfEntry(entry: FileSystemEntry): Promise<DroppedFile[]> {
  const path = entry.fullPath.slice(1);
  const empty = new File([], entry.name);
  if (entry.isFile) {
    const file = await new Promise<File>((give) =>
      (entry as FileSystemFileEntry).file(give, () => give(empty)),
    );
    return [{ path, file }];
  }
  const inside = await entriesOf((entry as FileSystemDirectoryEntry).createReader());
  if (inside.length === 0) return [{ path: `${path}/`, file: empty }];
  return (await Promise.all(inside.map(filesOfEntry))).flat();
}

async function entriesOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const batch = await new Promise<FileSystemEntry[]>((give) => reader.readEntries(give, () => give([])));
  return batch.length > 0 ? [...batch, ...(await entriesOf(reader))] : [];
}
