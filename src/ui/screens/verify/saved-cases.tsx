import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { saveResult } from '../../../project/results.ts';
import type { CaseRecord } from '../../../report/verification/record.ts';
import { say, t } from '../../i18n.ts';
import { SavedResults } from '../../jobs/saved-results.tsx';
import { currentProject } from '../../state/project.ts';
import { weighing } from './state.ts';

const KIND = 'verification';

/** Saving is left to the user: a case quotes its texts, and a project file may be passed on. */
export function SavedCases(): ReactNode {
  const { result: record, running } = useStore(weighing);
  const id = record && `case-${record.madeAt}`;
  const finding = record?.result.finding;
  const run = (): Promise<unknown> => {
    const name = `${record!.inputs[0].name} · ${say(finding!.statement.verbal)}`;
    return saveResult(currentProject().id, { kind: KIND, id, name }, record);
  };
  return (
    <SavedResults<CaseRecord>
      kind={KIND}
      label={t('Saved cases')}
      openId={id}
      disabled={running}
      onOpen={(saved) => weighing.reset(saved)}
      onDeleted={weighing.reset}
      save={finding && !running ? { label: t('Save this case in the project'), run } : undefined}
    />
  );
}
