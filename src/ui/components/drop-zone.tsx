import { useEffect, useRef, useState, type ChangeEvent, type ReactNode, type RefObject } from 'react';
import { t } from '../i18n.ts';
import { Button } from './button.tsx';
import { filesOfDrop, filesOfInput, type DroppedFile } from './dropped-files.ts';

export type { DroppedFile };

interface DropZoneProps {
  /** The name of the file input. */
  label: string;
  onFiles(files: DroppedFile[]): void;
  large?: boolean;
  /** Takes only what is dropped on it. */
  exact?: boolean;
  children?: ReactNode;
}

/** Takes files that are dropped anywhere on the screen, unless another zone is nearer. */
export function DropZone({ label, onFiles, large, exact, children }: DropZoneProps): ReactNode {
  const zone = useRef<HTMLDivElement>(null);
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const isActive = useDrops(zone, onFiles);

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    onFiles(filesOfInput(target));
    // So that the same can be chosen again.
    target.value = '';
  }

  return (
    <div
      ref={zone}
      data-drops={exact ? 'exact' : 'near'}
      className={['drop-zone', large && 'large', isActive && 'active'].filter(Boolean).join(' ')}
    >
      <div>{children ?? <span className="muted">{t('Drop files or folders here')}</span>}</div>
      <div className="row">
        <input
          ref={fileInput}
          type="file"
          multiple
          tabIndex={-1}
          aria-label={label}
          className="visually-hidden"
          onChange={take}
        />
        <input ref={folderInput} type="file" hidden {...{ webkitdirectory: '' }} onChange={take} />
        <Button kind={large ? 'primary' : undefined} onClick={() => fileInput.current!.click()}>
          {t('Choose files')}
        </Button>
        <Button onClick={() => folderInput.current!.click()}>{t('Choose a folder')}</Button>
      </div>
    </div>
  );
}

/** Gives an element that has `data-drops` the files that are meant for it, and says whether some are over it now. */
export function useDrops(zone: RefObject<HTMLElement | null>, onFiles: DropZoneProps['onFiles']): boolean {
  const [isActive, setActive] = useState(false);
  useEffect(() => {
    function follow(event: DragEvent): void {
      const isMine = carriesFiles(event) && nearestZone(event) === zone.current;
      setActive(isMine && event.type === 'dragover');
      if (isMine && event.type === 'drop') void filesOfDrop(event.dataTransfer!).then(onFiles);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [zone, onFiles]);
  return isActive;
}

/** Left to itself, a browser opens a dropped file in place of the app. */
export function catchDrops(): void {
  for (const type of ['dragenter', 'dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      event.dataTransfer!.dropEffect = nearestZone(event) ? 'copy' : 'none';
    });
  }
}

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return !!dataTransfer?.types.includes('Files');
}

/** An open dialog hides the zones behind it. */
function nearestZone({ clientX: x, clientY: y }: DragEvent): Element | undefined {
  const distanceTo = (zone: Element): number => {
    const { left, right, top, bottom } = zone.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  const zones = (document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>(
    '[data-drops]',
  );
  return [...zones]
    .filter((zone) => zone.dataset.drops === 'near' || distanceTo(zone) === 0)
    .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}
