import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Select } from '../../components/fields.tsx';
import { formatDate } from '../../format.ts';
import { t } from '../../i18n.ts';
import { deleteRun, openRun, useRuns } from './runs.ts';

export function SavedRuns({ openId, disabled }: { openId: string; disabled: boolean }): ReactNode {
  const saved = useRuns((state) => state.saved);
  const [asking, setAsking] = useState(false);
  const options = saved.map(({ id, name, savedAt }) => ({
    value: id,
    label: `${name} · ${formatDate(savedAt)}`,
  }));
  const open = options.find(({ value }) => value === openId);
  return (
    <>
      <div className="saved-runs">
        <Select
          label={t('Saved runs')}
          hideLabel
          disabled={disabled}
          value={openId}
          options={open ? options : [{ value: openId, label: t('Not saved') }, ...options]}
          onChange={(id) => openRun(id)}
        />
      </div>
      <Button kind="quiet" disabled={disabled || !open} onClick={() => setAsking(true)}>
        {t('Delete this run')}
      </Button>
      {asking && (
        <Dialog
          title={t('Delete this run?')}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => setAsking(false)}>{t('Cancel')}</Button>
              <Button kind="danger" onClick={() => deleteRun(openId)}>
                {t('Delete')}
              </Button>
            </>
          }
        >
          <p>{open?.label}</p>
        </Dialog>
      )}
    </>
  );
}
