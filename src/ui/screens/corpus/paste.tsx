import { useId, useState, type ReactNode } from 'react';
import { create, useStore } from 'zustand';
import type { Project } from '../../../project/records.ts';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextArea, TextField } from '../../components/fields.tsx';
import { t } from '../../i18n.ts';
import { Suggestions } from '../../projects/name-dialog.tsx';
import { nameOf } from '../../projects/project-files.ts';
import { changeCorpus, editing } from '../../state/corpus.ts';
import { currentProject, useOpenProject } from '../../state/project.ts';

/** The project that the dialog was opened for. Kept apart from the button, which goes when the project does. */
const useTarget = create<Project | null>(() => null);
/** What was typed outlasts the dialog, which a stray Escape closes. Only Cancel and Add clear it. */
const usePasted = create(() => ({ author: '', title: '', text: '' }));
const setPasted = usePasted.setState;
const onClose = (): void => useTarget.setState(null, true);

function clearAndClose(): void {
  setPasted(usePasted.getInitialState());
  onClose();
}

export function PasteButton(): ReactNode {
  return (
    <Button kind="link" onClick={() => useTarget.setState(currentProject(), true)}>
      {t('paste a text')}
    </Button>
  );
}

export function Pasting(): ReactNode {
  const target = useTarget();
  return target && <PasteDialog target={target} />;
}

function PasteDialog({ target }: { target: Project }): ReactNode {
  const project = useOpenProject();
  const isOrphaned = project.id !== target.id;
  const isBusy = useStore(editing, ({ running }) => running);
  const pasted = usePasted();
  const [error, setError] = useState<unknown>();
  const listId = useId();

  // It stays open on failure, since the text may exist nowhere else.
  async function add(): Promise<void> {
    await changeCorpus({ kind: 'paste', pasted });
    const { error: failure } = editing.getState();
    if (failure) setError(failure);
    else clearAndClose();
  }

  return (
    <Dialog
      title={t('Add a text by pasting')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={clearAndClose}>{t('Cancel')}</Button>
          <Button kind="primary" disabled={isBusy || !/\S/.test(pasted.text)} onClick={add}>
            {isOrphaned ? t('Add to {{name}}', { name: nameOf(project) }) : t('Add')}
          </Button>
        </>
      }
    >
      {isOrphaned && (
        <Callout tone="warning">
          {t('The project {{name}} was deleted in another tab.', { name: nameOf(target) })}
        </Callout>
      )}
      <TextField
        label={t('Author')}
        help={t('Leave it empty for a text to attribute.')}
        list={listId}
        value={pasted.author}
        onChange={(author) => setPasted({ author })}
      />
      <Suggestions id={listId} names={project.authors} />
      <TextField label={t('Title')} value={pasted.title} onChange={(title) => setPasted({ title })} />
      <TextArea label={t('Text')} rows={8} value={pasted.text} onChange={(text) => setPasted({ text })} />
      <ErrorCallout error={error} />
    </Dialog>
  );
}
