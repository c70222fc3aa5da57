import { useState, type ReactNode } from 'react';
import type { TableShape } from '../../io/readers/source.ts';
import type { ColumnRoles } from '../../io/readers/tables/columns.ts';
import { DRAMA_CHOICES, type Drama } from '../../options/reading.ts';
import type { FilePreview } from '../../project/views/previews.ts';
import { Button } from '../components/button.tsx';
import { Callout } from '../components/callout.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Select } from '../components/fields.tsx';
import { say, t, tn } from '../i18n.ts';
import { Cut } from './cut.tsx';
import { useFiles, type FileSet } from './file-set.ts';
import { MessageCuts } from './message-cuts.tsx';
import { sayRemarks } from './remarks.ts';
import { ShapePicker } from './shape-picker.tsx';

const NO_COLUMN = -1;

interface FileDialogProps {
  files: FileSet;
  /** Its id, or its path. */
  file: number | string;
  onClose(): void;
  /** How a change is going. */
  children?: ReactNode;
}

/** How a file was read, with the means to read it otherwise. */
export function FileDialog({ files, file, onClose, children }: FileDialogProps): ReactNode {
  const { result: preview } = useFiles(files, (api, place) => api.file(place, file), [file]);
  const [chosen, setChosen] = useState<{ shape?: TableShape; columns?: ColumnRoles }>({});
  if (!preview) return null;
  const { id: fileId, path, content } = preview.file;

  /** The shape goes first, since it decides what the columns are. Says whether all went well. */
  async function apply(): Promise<boolean> {
    const { shape, columns } = chosen;
    if (shape && !(await files.change({ kind: 'shape', file: fileId, shape }))) return false;
    if (columns && !(await files.change({ kind: 'columns', file: fileId, columns }))) return false;
    setChosen({});
    return true;
  }

  function remove(): void {
    onClose();
    void files.change({ kind: 'remove-file', file: fileId });
  }

  return (
    <Dialog
      title={path}
      onClose={onClose}
      wide
      actions={
        <>
          <Button kind="danger" onClick={remove}>
            {t('Remove the file')}
          </Button>
          <Button onClick={async () => (await apply()) && onClose()}>{t('Done')}</Button>
        </>
      }
    >
      {preview.remarks.length > 0 && <Callout tone="warning">{sayRemarks(...preview.remarks)}</Callout>}
      {preview.encodings.length > 0 && <EncodingPicker files={files} {...preview} />}
      {preview.file.drama && preview.file.original && (
        <div className="controls">
          <Select
            label={t('What a TEI play gives')}
            help={t('It holds for all the plays that were added with this one.')}
            value={preview.file.drama}
            options={DRAMA_CHOICES.map(({ value, label }) => ({ value: value as Drama, label: say(label) }))}
            onChange={(drama) => files.change({ kind: 'drama', file: fileId, drama })}
          />
        </div>
      )}
      <ShapePicker
        file={preview.file}
        chosen={chosen.shape}
        onChoose={(shape) => setChosen({ ...chosen, shape })}
        onApply={apply}
      />
      {preview.cutting && <MessageCuts files={files} fileId={fileId} {...preview.cutting} />}
      {content.kind === 'table' && !content.about && (
        <ColumnPicker
          chosen={chosen.columns}
          onChoose={(columns) => setChosen({ ...chosen, columns })}
          onApply={apply}
          header={content.header}
          inUse={content.columns}
          rows={preview.rows}
        />
      )}
      {content.kind === 'table' &&
        content.cuts?.map(({ reason, text }, i) => (
          <Cut key={i} summary={t('Cut: {{reason}}', { reason: sayRemarks(reason) })} text={text} />
        ))}
      {content.kind === 'text' && (
        <p className="excerpt prose" dir="auto">
          {preview.rows[0]}
        </p>
      )}
      {children}
    </Dialog>
  );
}

function EncodingPicker({ files, file, encodings, siblings }: FilePreview & { files: FileSet }): ReactNode {
  const choose = (encoding: string, wholeDrop = false): Promise<boolean> =>
    files.change({ kind: 'encoding', file: file.id, encoding, wholeDrop });
  return (
    <div className="controls">
      <Select
        label={t('Encoding')}
        help={t('If Bengali looks like “evsjv”, choose Bijoy.')}
        value={file.encoding!}
        options={encodings.map((value) => ({
          value,
          label: value === 'bijoy' ? t('Bijoy (SutonnyMJ)') : value,
        }))}
        onChange={choose}
      />
      {siblings > 0 && (
        <Button onClick={() => choose(file.encoding!, true)}>
          {tn(
            siblings,
            'Use it for the {{count}} other file that may need it',
            'Use it for the {{count}} other files that may need it',
          )}
        </Button>
      )}
    </div>
  );
}

interface PickerProps {
  /** What has been picked, and is not in use yet. */
  chosen?: ColumnRoles;
  onChoose(columns: ColumnRoles): void;
  onApply(): void;
  header: string[];
  inUse?: ColumnRoles;
  rows: string[][];
}

function ColumnPicker({ chosen, onChoose, onApply, header, inUse, rows }: PickerProps): ReactNode {
  const columns = chosen ?? inUse ?? { text: 0, author: null, work: null };
  const roles = { text: t('Text'), author: t('Author'), work: t('Work') };
  const keys = Object.keys(roles) as (keyof ColumnRoles)[];
  const options = header.map((label, value) => ({ value, label }));
  return (
    <>
      <div className="controls">
        {keys.map((role) => (
          <Select
            key={role}
            label={roles[role]}
            value={columns[role] ?? NO_COLUMN}
            options={role === 'text' ? options : [{ value: NO_COLUMN, label: t('No column') }, ...options]}
            onChange={(column) => onChoose({ ...columns, [role]: column === NO_COLUMN ? null : column })}
          />
        ))}
        <Button kind="primary" disabled={!chosen} onClick={onApply}>
          {t('Use these columns')}
        </Button>
      </div>
      <div className="table-scroll">
        <table aria-label={t('The first rows')}>
          <thead>
            <tr>
              {header.map((name, column) => (
                <th key={column} scope="col">
                  <bdi>{name}</bdi>
                  {keys.map(
                    (role) =>
                      columns[role] === column && (
                        <span key={role} className="tag">
                          {roles[role]}
                        </span>
                      ),
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td
                    key={column}
                    dir="auto"
                    className={Object.values(columns).includes(column) ? undefined : 'muted'}
                  >
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
