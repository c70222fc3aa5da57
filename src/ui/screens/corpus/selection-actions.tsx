import { useState, type ReactNode } from 'react';
import type { Change } from '../../../project/edits/change.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { t, tn } from '../../i18n.ts';
import { NameDialog } from '../../projects/name-dialog.tsx';
import { changeCorpus } from '../../state/corpus.ts';
import { FieldDialog } from './field-dialog.tsx';

interface SelectionActionsProps {
  selection: number[];
  authors: string[];
  fields: string[];
  onDone(): void;
}

export function SelectionActions({
  selection: documents,
  authors,
  fields,
  onDone,
}: SelectionActionsProps): ReactNode {
  const [asking, setAsking] = useState<'author' | 'work' | 'field' | 'role' | null>(null);

  function make(change: Change): void {
    setAsking(null);
    onDone();
    void changeCorpus(change);
  }

  const action = (label: string, onClick: () => void): ReactNode => (
    <Button kind="quiet" disabled={documents.length === 0} onClick={onClick}>
      {label}
    </Button>
  );

  return (
    <>
      <div className="selection-actions">
        <span className="muted small">
          {tn(documents.length, '{{count}} selected', '{{count}} selected')}
        </span>
        {action(t('Set author'), () => setAsking('author'))}
        {action(t('Group into a work'), () => setAsking('work'))}
        {action(t('Set a field'), () => setAsking('field'))}
        {action(t('Other writers'), () => setAsking('role'))}
        {action(t('Mark as disputed'), () => make({ kind: 'relabel', documents, label: '' }))}
        {action(t('Leave out'), () => make({ kind: 'leave-out', documents }))}
        {action(t('Put back'), () => make({ kind: 'put-back', documents }))}
        {action(t('Remove'), () => make({ kind: 'remove', documents }))}
      </div>
      {asking === 'author' && (
        <NameDialog
          title={t('Set author')}
          label={t('Author')}
          suggestions={authors}
          action={t('Apply')}
          onClose={() => setAsking(null)}
          onSubmit={(label) => make({ kind: 'relabel', documents, label })}
        />
      )}
      {asking === 'field' && (
        <FieldDialog
          names={fields}
          onClose={() => setAsking(null)}
          onSubmit={(field) => make({ kind: 'field', documents, ...field })}
        />
      )}
      {asking === 'role' && (
        <Dialog
          title={t('Other writers')}
          onClose={() => setAsking(null)}
          actions={
            <>
              <Button onClick={() => make({ kind: 'other-writers', documents, on: false })}>
                {t('They are candidates')}
              </Button>
              <Button kind="primary" onClick={() => make({ kind: 'other-writers', documents, on: true })}>
                {t('They are other writers')}
              </Button>
            </>
          }
        >
          <p>
            {t(
              'Other writers are never named as the author. Their texts show what someone who is no candidate looks like, which makes a verdict safer.',
            )}
          </p>
        </Dialog>
      )}
      {asking === 'work' && (
        <NameDialog
          title={t('Group into a work')}
          label={t('Title')}
          help={t(
            'The documents of one work are held out together, so a model is never tested on a book that it has seen.',
          )}
          action={t('Apply')}
          onClose={() => setAsking(null)}
          onSubmit={(title) => make({ kind: 'group', documents, title })}
        />
      )}
    </>
  );
}
