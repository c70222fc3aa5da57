import { useId, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextArea, TextField } from '../../components/fields.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { t } from '../../i18n.ts';
import { Suggestions } from '../../projects/name-dialog.tsx';
import { changeCorpus, editing } from '../../state/corpus.ts';
import { useProject } from '../../state/project.ts';

export function PasteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="link" onClick={() => setOpen(true)}>
        {t('paste a text')}
      </Button>
      {isOpen && createPortal(<PasteDialog onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}

function PasteDialog({ onClose }: { onClose(): void }): ReactNode {
  const authors = useProject(({ project }) => project!.authors);
  const isBusy = useStore(editing, ({ running }) => running);
  const [pasted, setPasted] = useState({ author: '', title: '', text: '' });
  const [error, setError] = useState<unknown>();
  const listId = useId();

  // It stays open on failure, since the text may exist nowhere else.
  async function add(): Promise<void> {
    await changeCorpus({ kind: 'paste', pasted });
    const { error: failure } = editing.getState();
    if (failure) setError(failure);
    else onClose();
  }

  return (
    <Dialog
      title={t('Add a text by pasting')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button kind="primary" disabled={isBusy || !/\S/.test(pasted.text)} onClick={add}>
            {t('Add')}
          </Button>
        </>
      }
    >
      <TextField
        label={t('Author')}
        help={t('Leave it empty for a text to attribute.')}
        list={listId}
        value={pasted.author}
        onChange={(author) => setPasted({ ...pasted, author })}
      />
      <Suggestions id={listId} names={authors} />
      <TextField
        label={t('Title')}
        value={pasted.title}
        onChange={(title) => setPasted({ ...pasted, title })}
      />
      <TextArea
        label={t('Text')}
        rows={8}
        value={pasted.text}
        onChange={(text) => setPasted({ ...pasted, text })}
      />
      <ErrorCallout error={error} />
    </Dialog>
  );
}
