import { useId, useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextField } from '../../components/fields.tsx';
import { t } from '../../i18n.ts';
import { Suggestions } from '../../projects/name-dialog.tsx';

export interface Field {
  field: string;
  value: string;
}

interface FieldDialogProps {
  initial?: Field;
  /** Of the fields that the corpus has. */
  names: string[];
  onSubmit(field: Field): void;
  onClose(): void;
}

export function FieldDialog({
  initial = { field: '', value: '' },
  names,
  onSubmit,
  onClose,
}: FieldDialogProps): ReactNode {
  const [{ field, value }, setField] = useState(initial);
  const listId = useId();
  return (
    <Dialog title={t('Set a field')} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit({ field, value });
        }}
      >
        {initial.field === '' && (
          <TextField
            label={t('Field')}
            help={t('Such as genre, year or source.')}
            list={listId}
            value={field}
            onChange={(typed) => setField({ field: typed, value })}
          />
        )}
        <Suggestions id={listId} names={names} />
        <TextField
          label={initial.field || t('Value')}
          help={t('Leave it empty to remove the field.')}
          value={value}
          onChange={(typed) => setField({ field, value: typed })}
        />
        <div className="row dialog-actions">
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button kind="primary" type="submit" disabled={field.trim() === ''}>
            {t('Apply')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
