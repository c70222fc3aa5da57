import { useRef, useState, type ReactNode } from 'react';
import type { Problem } from '../../io/readers/source.ts';
import type { DroppedSet } from '../../project/views/dropped-files.ts';
import { ErrorCallout } from '../components/callout.tsx';
import { Disclosure } from '../components/disclosure.tsx';
import type { DroppedFile } from '../components/dropped-files.ts';
import { FileProblems } from '../components/file-problems.tsx';
import { t } from '../i18n.ts';
import { FileDialog } from './file-dialog.tsx';
import { FileList } from './file-list.tsx';
import { viewerClient, type FileSet } from './file-set.ts';

interface DroppedFilesProps extends Pick<DroppedSet, 'labels'> {
  files: DroppedFile[];
  /** Takes the files with the user's `choices` on them, which `readCorpus` follows. */
  onChange(files: DroppedFile[]): void;
  /** What the job has to say of them. Each opens its file. */
  problems?: Problem[];
}

/** Corpus's list of files and their dialog, for files that join no corpus. Nothing is read until one is opened. */
export function DroppedFiles({ files, labels, onChange, problems = [] }: DroppedFilesProps): ReactNode {
  const [open, setOpen] = useState<number | string | null>(null);
  const [error, setError] = useState<unknown>();
  // Done makes two changes in a row, and the second must build on the first.
  const last = useRef<{ from: DroppedFile[]; to: DroppedFile[] }>(null);
  const set: FileSet = {
    place: { files, labels },
    async change(change) {
      const present = last.current?.from === files ? last.current.to : files;
      try {
        const changes = await viewerClient.api.changeDropped({ files: present, labels }, change);
        const to = present.flatMap((file, i) =>
          changes[i] === null ? [] : { ...file, choices: changes[i] },
        );
        last.current = { from: files, to };
        setError(undefined);
        onChange(to);
        return true;
      } catch (failure) {
        setError(failure);
        return false;
      }
    },
  };
  if (files.length === 0) return null;
  return (
    <>
      <FileProblems problems={problems} onOpen={setOpen} />
      <Disclosure summary={t('Files, with their encodings and columns')}>
        <FileList files={set} onOpenFile={setOpen} />
      </Disclosure>
      {open === null ? (
        <ErrorCallout error={error} />
      ) : (
        <FileDialog files={set} file={open} onClose={() => setOpen(null)}>
          <ErrorCallout error={error} />
        </FileDialog>
      )}
    </>
  );
}
