import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Project } from '../../../project/records.ts';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { Progress } from '../../components/progress.tsx';
import { t } from '../../i18n.ts';
import { changeCorpus, editing, forgetUnfinishedImport } from '../../state/corpus.ts';
import { useOpenProject } from '../../state/project.ts';
import { sayChange } from './wording.ts';

export function History({ project: { present, past, undone, justUndone } }: { project: Project }): ReactNode {
  if (past.length + undone.length === 0) return null;
  const next = undone.at(-1)?.change;
  return (
    <>
      <bdi className="last-change muted small" aria-live="polite">
        {justUndone && next
          ? t('Undone: {{change}}', { change: sayChange(next) })
          : present.change && sayChange(present.change)}
      </bdi>
      <Button disabled={past.length === 0} onClick={() => changeCorpus({ kind: 'undo' })}>
        {t('Undo')}
      </Button>
      <Button
        disabled={!next}
        title={next ? sayChange(next) : undefined}
        onClick={() => changeCorpus({ kind: 'redo' })}
      >
        {t('Redo')}
      </Button>
    </>
  );
}

/** What is being done to the corpus, or what kept it from being done. */
export function ChangeStatus(): ReactNode {
  const { running, asked, progress, error } = useStore(editing);
  const project = useOpenProject();
  const isReading =
    running &&
    ['add', 'open', 'encoding', 'shape', 'columns', 'rule', 'cutting'].includes(asked!.change.kind);
  return (
    <>
      {isReading && <Progress label={t('Reading files')} value={progress} onCancel={editing.cancel} />}
      <ErrorCallout error={error} />
      {asked?.change.kind === 'open' && asked.change.files.length > 1 && !running && !error && (
        <Callout>
          {t('{{count}} projects were opened. This is the last, and the list of projects has them all.', {
            count: asked.change.files.length,
          })}
        </Callout>
      )}
      {project.adding && !running && (
        <Callout
          tone="warning"
          actions={<Button onClick={() => forgetUnfinishedImport(project.id)}>{t('Dismiss')}</Button>}
        >
          {t(
            'Files were being added in another tab, and that has not finished. If the tab was closed, add them again. Everything saved before is intact.',
          )}
        </Callout>
      )}
    </>
  );
}
