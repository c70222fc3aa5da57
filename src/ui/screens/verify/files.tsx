import type { ReactNode } from 'react';
import type { VerifyPart } from '../../../project/dropped.ts';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { DropZone, type DroppedFile } from '../../components/drop-zone.tsx';
import { DroppedFiles } from '../../files/dropped-files.tsx';
import { addKeptFiles, changeKeptFiles, replaceKeptFiles, useKeptFiles } from '../../files/kept-files.ts';
import { t, tn } from '../../i18n.ts';

const NAMES_SHOWN = 3;
/** In these parts a path names its author. */
const LABELLED = ['reference', 'earlier', 'claims'];

interface FilesProps {
  part: VerifyPart;
  label: string;
  hint: string;
  /** Whether a drop joins the earlier ones. Otherwise it replaces them. */
  adds?: boolean;
}

export function Files({ part, label, hint, adds }: FilesProps): ReactNode {
  const place = `verify ${part}` as const;
  const { files, error } = useKeptFiles(place);
  const take = (dropped: DroppedFile[]): void =>
    void (adds ? addKeptFiles : replaceKeptFiles)(place, dropped);
  const set = (changed: DroppedFile[]): void => void changeKeptFiles(place, files, changed);
  const names = [...new Set(files.map(({ path }) => path.split('/')[0]))];
  return (
    <>
      <DropZone label={label} onFiles={take}>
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
      <ErrorCallout error={error} />
      <DroppedFiles files={files} labels={LABELLED.includes(part) ? undefined : 'none'} onChange={set} />
    </>
  );
}
