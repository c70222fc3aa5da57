import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { DropZone, type DroppedFile } from '../../components/drop-zone.tsx';
import { withDropped } from '../../components/dropped-files.ts';
import { DroppedFiles } from '../../files/dropped-files.tsx';
import { t, tn } from '../../i18n.ts';
import { useVerify, type VerifyState } from './state.ts';

const NAMES_SHOWN = 3;
/** In these parts a path names its author. */
const LABELLED = ['reference', 'earlier', 'claims'];

interface FilesProps {
  part: keyof VerifyState['files'];
  label: string;
  hint: string;
  /** Whether a drop joins the earlier ones. Otherwise it replaces them. */
  adds?: boolean;
}

export function Files({ part, label, hint, adds }: FilesProps): ReactNode {
  const files = useVerify((state) => state.files[part]);
  const set = (chosen: DroppedFile[]): void =>
    useVerify.setState((state) => ({ files: { ...state.files, [part]: chosen } }));
  // A large folder takes a while to list, and another drop may have come meanwhile.
  const add = (dropped: DroppedFile[]): void =>
    void withDropped(useVerify.getState().files[part], dropped).then(set);
  const names = [...new Set(files.map(({ path }) => path.split('/')[0]))];
  return (
    <>
      <DropZone label={label} onFiles={adds ? add : set}>
        {files.length === 0 ? (
          <span className="muted">{hint}</span>
        ) : (
          <span className="verify-files">
            <strong>{tn(files.length, '{{count}} file', '{{count}} files')}</strong>{' '}
            <bdi>
              {names.slice(0, NAMES_SHOWN).join(', ')}
              {names.length > NAMES_SHOWN && ', …'}
            </bdi>{' '}
            <Button kind="link" onClick={() => set([])}>
              {t('Clear')}
            </Button>
          </span>
        )}
      </DropZone>
      <DroppedFiles files={files} labels={LABELLED.includes(part) ? undefined : 'none'} onChange={set} />
    </>
  );
}
