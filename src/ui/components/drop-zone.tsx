import { useRef, type ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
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
  const take = (files: readonly File[]): void => onFiles(files.map((file) => ({ path: pathOf(file), file })));
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    onDrop: take,
    noClick: true,
    noKeyboard: true,
  });
  const className = ['drop-zone', large && 'large', isDragActive && 'active'].filter(Boolean).join(' ');

  return (
    <div {...getRootProps({ className })}>
      <div>{children ?? <span className="muted">{t('Drop files or folders here')}</span>}</div>
      <div className="row">
        <input {...getInputProps({ 'aria-label': label, className: 'visually-hidden' })} />
        <input
          ref={folderInput}
          type="file"
          hidden
          {...{ webkitdirectory: '' }}
          onChange={({ target }) => {
            take([...target.files!]);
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
