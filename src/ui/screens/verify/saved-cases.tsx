import { useEffect, useState, type ReactNode } from 'react';
import type { CaseRecord } from '../../../report/verification/record.ts';
import type { ResultInfo } from '../../../project/records.ts';
import { deleteResult, listResults, loadResult, saveResult } from '../../../project/results.ts';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Section } from '../../components/page.tsx';
import { formatDate } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { useProject } from '../../state/project.ts';
import { useVerify } from './state.ts';

const KIND = 'verification';

/** Saving is left to the user: a case quotes its texts, and a project file may be passed on. */
export function SavedCases(): ReactNode {
  const projectId = useProject((state) => state.project?.id);
  const [saved, setSaved] = useState<ResultInfo[]>([]);
  const [doomed, setDoomed] = useState<ResultInfo>();
  const [error, setError] = useState<unknown>();
  const record = useVerify((state) => state.record);
  useEffect(() => {
    if (projectId) listResults(projectId, KIND).then(setSaved, setError);
  }, [projectId]);
  if (!projectId) return null;

  const attempt = (change: Promise<unknown>): Promise<void> => {
    setError(undefined);
    return change.then(() => listResults(projectId, KIND)).then(setSaved, setError);
  };
  const id = `case-${record?.madeAt}`;
  const canSave = record?.result.finding && !saved.some((info) => info.id === id);
  const save = (): Promise<void> => {
    const name = `${record!.inputs[0].name} · ${say(record!.result.finding!.statement.verbal)}`;
    return attempt(saveResult(projectId, { kind: KIND, id, name }, record));
  };
  const open = async (info: ResultInfo): Promise<void> => {
    const record = await loadResult<CaseRecord>(projectId, info.id);
    if (record) useVerify.setState({ record, request: undefined });
  };
  const remove = (): void => {
    void attempt(deleteResult(projectId, doomed!.id));
    setDoomed(undefined);
  };
  if (saved.length === 0 && !canSave) return null;

  return (
    <Section
      title={t('Saved cases')}
      actions={canSave && <Button onClick={save}>{t('Save this case in the project')}</Button>}
    >
      <ErrorCallout error={error} />
      {saved.map((info) => (
        <div key={info.id} className="row">
          <Button kind="link" onClick={() => attempt(open(info))}>
            <bdi>{info.name}</bdi>
          </Button>
          <span className="muted small">{formatDate(info.savedAt)}</span>
          <Button kind="quiet" onClick={() => setDoomed(info)}>
            {t('Delete')}
          </Button>
        </div>
      ))}
      {doomed && (
        <Dialog
          title={t('Delete this saved case?')}
          onClose={() => setDoomed(undefined)}
          actions={
            <Button kind="danger" onClick={remove}>
              {t('Delete')}
            </Button>
          }
        >
          <bdi>{doomed.name}</bdi>
        </Dialog>
      )}
    </Section>
  );
}
