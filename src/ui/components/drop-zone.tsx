import { useRef, type ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { byPath } from '../../io/readers/paths.ts';
import { t } from '../i18n.ts';
import { Button } from './button.tsx';

export interface DroppedFile {
  /** With the folders that it was dropped in: `corpus/Tagore/Gora.txt`. */
  path: string;
  file: File;
}

interface Props {
  /** The name of the file input. */
  label: string;
  onFiles(files: DroppedFile[]): void;
  large?: boolean;
  children?: ReactNode;
}

export function DropZone({ label, onFiles, large, children }: Props): ReactNode {
  const folderInput = useRef<HTMLInputElement>(null);
  const emptyFolders = useRef<Promise<DroppedFile[]>>(null);
  async function take(files: readonly File[]): Promise<void> {
    const empty = emptyFolders.current;
    emptyFolders.current = null;
    const all = [...files.map((file) => ({ path: pathOf(file), file })), ...((await empty) ?? [])];
    // A folder's files come in the disk's order, and results must not depend on that.
    onFiles(all.some(({ path }) => path.includes('/')) ? all.sort(byPath) : all);
  }
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    onDrop: take,
    noClick: true,
    noKeyboard: true,
  });
  const className = ['drop-zone', large && 'large', isDragActive && 'active'].filter(Boolean).join(' ');

  return (
    <div
      {...getRootProps({ className })}
      onDropCapture={({ dataTransfer }) => {
        emptyFolders.current = findEmptyFolders(
          Array.from(dataTransfer.items, (item) => item.webkitGetAsEntry()),
        );
      }}
    >
      <div>{children ?? <span className="muted">{t('Drop files or folders here')}</span>}</div>
      <div className="row">
        <input {...getInputProps({ 'aria-label': label, className: 'visually-hidden' })} />
        <input
          ref={folderInput}
          type="file"
          hidden
          {...{ webkitdirectory: '' }}
          onChange={({ target }) => {
            void take([...target.files!]);
            // So that the same folder can be chosen again.
            target.value = '';
          }}
        />
        <Button kind={large ? 'primary' : undefined} onClick={open}>
          {t('Choose files')}
        </Button>
        <Button onClick={() => folderInput.current?.click()}>{t('Choose a folder')}</Button>
      </div>
    </div>
  );
}

function pathOf(file: File & { relativePath?: string }): string {
  return (file.webkitRelativePath || file.relativePath || file.name).replace(/^\.?\//, '');
}

/** react-dropzone lists only files. The readers name a path that ends in a slash as an empty folder. */
async function findEmptyFolders(entries: (FileSystemEntry | null)[]): Promise<DroppedFile[]> {
  const folders = entries.filter((entry): entry is FileSystemDirectoryEntry => !!entry?.isDirectory);
  const found = folders.map(async (folder) => {
    const inside = await entriesOf(folder.createReader());
    if (inside.length > 0) return findEmptyFolders(inside);
    return [{ path: `${folder.fullPath.slice(1)}/`, file: new File([], '') }];
  });
  return (await Promise.all(found)).flat();
}

async function entriesOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const batch = await new Promise<FileSystemEntry[]>((resolve) =>
    reader.readEntries(resolve, () => resolve([])),
  );
  return batch.length > 0 ? [...batch, ...(await entriesOf(reader))] : [];
}
