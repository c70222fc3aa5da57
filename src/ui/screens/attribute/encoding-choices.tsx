import type { ReactNode } from 'react';
import type { ManyAnswers } from '../../../worker/attribute/attribute-many.ts';
import { Button } from '../../components/button.tsx';
import { Select } from '../../components/fields.tsx';
import { t } from '../../i18n.ts';
import { chooseEncoding } from './dropped-texts.ts';

const MOST_FILES_LISTED = 20;

/** For the files that may have been read in the wrong encoding, and those whose encoding the user chose. */
export function EncodingChoices({ doubtful, encodings }: ManyAnswers): ReactNode {
  if (doubtful.length === 0) return null;
  const [first] = doubtful;
  const options = encodings.map((value) => ({
    value,
    label: value === 'bijoy' ? t('Bijoy (SutonnyMJ)') : value,
  }));
  const paths = doubtful.map(({ path }) => path);
  return (
    <div className="controls">
      {doubtful.slice(0, MOST_FILES_LISTED).map(({ path, encoding }) => (
        <Select
          key={path}
          label={t('Encoding of {{name}}', { name: path })}
          value={encoding}
          options={options}
          onChange={(chosen) => chooseEncoding([path], chosen)}
        />
      ))}
      {doubtful.some(({ encoding }) => encoding !== first.encoding) && (
        <Button onClick={() => chooseEncoding(paths, first.encoding)}>
          {t('Use the first one’s encoding for all {{count}}', { count: paths.length })}
        </Button>
      )}
    </div>
  );
}
