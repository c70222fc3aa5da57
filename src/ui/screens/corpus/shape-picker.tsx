import { useState, type ReactNode } from 'react';
import type { FileEntry } from '../../../io/files/catalogue.ts';
import { DELIMITERS } from '../../../options/reading.ts';
import { Button } from '../../components/button.tsx';
import { NumberField, Select } from '../../components/fields.tsx';
import { t } from '../../i18n.ts';
import { changeCorpus } from '../../state/corpus.ts';

const DELIMITED = /\.[ct]sv$/i;

/** Also for a table that was refused, which another shape may mend. */
export function ShapePicker({
  file: { id, path, content, original, shape },
}: {
  file: FileEntry;
}): ReactNode {
  const unread = DELIMITED.test(path) ? { headerRow: 1, delimiter: DELIMITERS.comma, ...shape } : {};
  const inUse: FileEntry['shape'] = content.kind === 'table' ? content : unread;
  const [{ headerRow, delimiter }, setShape] = useState(inUse);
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
        onChange={(row) => setShape({ headerRow: row, delimiter })}
      />
      {delimiter !== undefined && (
        <Select
          label={t('Delimiter')}
          value={delimiter}
          options={options}
          onChange={(chosen) => setShape({ headerRow, delimiter: chosen })}
        />
      )}
      <Button
        disabled={content.kind === 'table' && headerRow === inUse.headerRow && delimiter === inUse.delimiter}
        onClick={() => changeCorpus({ kind: 'shape', file: id, shape: { headerRow, delimiter } })}
      >
        {t('Read it again')}
      </Button>
    </div>
  );
}
