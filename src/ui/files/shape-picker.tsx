import type { ReactNode } from 'react';
import type { FileEntry } from '../../io/files/catalogue.ts';
import type { TableShape } from '../../io/readers/source.ts';
import { DELIMITERS } from '../../options/reading.ts';
import { Button } from '../components/button.tsx';
import { NumberField, Select } from '../components/fields.tsx';
import { t } from '../i18n.ts';

const DELIMITED = /\.[ct]sv$/i;

interface ShapePickerProps {
  file: FileEntry;
  /** What has been picked, and is not in use yet. */
  chosen?: TableShape;
  onChoose(shape: TableShape): void;
  onApply(): void;
}

/** Also for a table that was refused, which another shape may mend. */
export function ShapePicker({ file, chosen, onChoose, onApply }: ShapePickerProps): ReactNode {
  const { path, content, original, shape } = file;
  const unread = DELIMITED.test(path) ? { headerRow: 1, delimiter: DELIMITERS.comma, ...shape } : {};
  const inUse: FileEntry['shape'] = content.kind === 'table' ? content : unread;
  const { headerRow, delimiter } = chosen ?? inUse;
  if (!original || headerRow === undefined) return null;

  const labels = { comma: t('Comma'), semicolon: t('Semicolon'), tab: t('Tab'), bar: t('Vertical bar') };
  const options = Object.entries(labels).map(([name, label]) => ({
    value: DELIMITERS[name as keyof typeof labels],
    label,
  }));
  return (
    <div className="controls">
      <NumberField
        label={t('Header row (0 for none)')}
        min={0}
        max={1000}
        value={headerRow}
        onChange={(row) => onChoose({ headerRow: row, delimiter })}
      />
      {delimiter !== undefined && (
        <Select
          label={t('Delimiter')}
          value={delimiter}
          options={options}
          onChange={(picked) => onChoose({ headerRow, delimiter: picked })}
        />
      )}
      <Button disabled={!chosen} onClick={onApply}>
        {t('Read it again')}
      </Button>
    </div>
  );
}
