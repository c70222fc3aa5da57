import { useState, type ReactNode } from 'react';
import type { Change } from '../../../project/edits/change.ts';
import { Button } from '../../components/button.tsx';
import { t, tn } from '../../i18n.ts';
import { NameDialog } from '../../projects/name-dialog.tsx';
import { changeCorpus } from '../../state/corpus.ts';

interface Props {
  selection: number[];
  authors: string[];
  onDone(): void;
}

export function SelectionActions({ selection: documents, authors, onDone }: Props): ReactNode {
  const [asking, setAsking] = useState<'author' | 'work' | null>(null);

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
