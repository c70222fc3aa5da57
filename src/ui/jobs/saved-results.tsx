import { useEffect, useState, type ReactNode } from 'react';
import type { ResultInfo } from '../../project/records.ts';
import { deleteResult, listResults, loadResult } from '../../project/results.ts';
import { Button } from '../components/button.tsx';
import { ErrorCallout } from '../components/callout.tsx';
import { ConfirmDialog } from '../components/dialog.tsx';
import { Select } from '../components/fields.tsx';
import { formatDate } from '../format.ts';
import { t } from '../i18n.ts';
import { currentProject, projectsChanged, useOpenProject } from '../state/project.ts';

interface SavedResultsProps<Value> {
  kind: string;
  label: string;
  /** Of the result on the screen, saved or not. */
  openId?: string;
  onOpen(value: Value, info: ResultInfo): void;
  /** The result on the screen was deleted. */
  onDeleted(): void;
  /** Offered while the result on the screen is not among the saved. */
  save?: { label: string; run(): Promise<unknown> };
  /** Whether the newest opens by itself when no result is on the screen. */
  opensNewest?: boolean;
  /** Whether results of this kind go stale when the corpus changes. */
  followsCorpus?: boolean;
  disabled?: boolean;
}

/** The open project's saved results of one kind. It lists them again after `projectsChanged`. */
export function SavedResults<Value>(props: SavedResultsProps<Value>): ReactNode {
  const { kind, label, openId = '', onOpen, onDeleted, save, opensNewest, followsCorpus, disabled } = props;
  const project = useOpenProject();
  const [saved, setSaved] = useState<ResultInfo[]>([]);
  const [error, setError] = useState<unknown>();
  const [isAsking, setAsking] = useState(false);
  const attempt = (action: Promise<unknown>): void => void action.then(() => setError(undefined), setError);

  async function open(info: ResultInfo): Promise<void> {
    const { id } = currentProject();
    const value = await loadResult<Value>(id, info.id);
    if (value && id === currentProject().id) onOpen(value, info);
  }

  async function remove(): Promise<void> {
    await deleteResult(currentProject().id, openId);
    await projectsChanged();
    onDeleted();
  }

  useEffect(() => {
    listResults(project.id, kind).then(setSaved, setError);
  }, [project, kind]);
  useEffect(() => {
    if (opensNewest && !openId && !disabled && saved.length > 0) open(saved[0]).catch(setError);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- `open` is new with every render
  }, [opensNewest, openId, disabled, saved]);

  const staleMark = (revision: string): string =>
    followsCorpus && revision !== project.revision ? `${t('Earlier corpus')} · ` : '';
  const options = saved.map(({ id, name, savedAt, revision }) => ({
    value: id,
    label: `${staleMark(revision)}${name} · ${formatDate(savedAt)}`,
  }));
  const shown = options.find(({ value }) => value === openId);
  const placeholder = { value: openId, label: openId ? t('Not saved') : t('Choose one to open') };
  return (
    <>
      <div className="saved-results controls">
        {saved.length > 0 && (
          <Select
            label={label}
            disabled={disabled}
            value={openId}
            options={shown ? options : [placeholder, ...options]}
            onChange={(id) => attempt(open(saved.find((info) => info.id === id)!))}
          />
        )}
        {shown && (
          <Button kind="quiet" disabled={disabled} onClick={() => setAsking(true)}>
            {t('Delete this result')}
          </Button>
        )}
        {save && !shown && (
          <Button onClick={() => attempt(save.run().then(projectsChanged))}>{save.label}</Button>
        )}
      </div>
      <ErrorCallout error={error} />
      {isAsking && (
        <ConfirmDialog
          title={t('Delete this result?')}
          action={t('Delete')}
          onConfirm={() => attempt(remove())}
          onClose={() => setAsking(false)}
        >
          <bdi>{shown?.label}</bdi>
        </ConfirmDialog>
      )}
    </>
  );
}
