import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { readSavedCase, type SavedCase } from '../../../io/files/saved-case.ts';
import { listNames } from '../../../notice.ts';
import { VERIFY_SETTINGS, toVerifyOptions, type VerifySettings } from '../../../options/verification.ts';
import { saveResult } from '../../../project/results.ts';
import { putInWords } from '../../../report/verification/verbal-scale.ts';
import { suspectOf } from '../../../report/verification/wording.ts';
import { Button } from '../../components/button.tsx';
import { FileProblems } from '../../components/file-problems.tsx';
import { say, t } from '../../i18n.ts';
import { JobStatus } from '../../jobs/job-status.tsx';
import { ResultOf } from '../../jobs/result-of.tsx';
import { isSame } from '../../jobs/same.ts';
import { SavedResults } from '../../jobs/saved-results.tsx';
import { useSettings } from '../../routing.ts';
import { currentProject, useProject } from '../../state/project.ts';
import { CaseForm } from './case-form.tsx';
import { CaseResult } from './case-result.tsx';
import { MethodForm } from './method-form.tsx';
import { idOf, weighing } from './state.ts';
import { useCaseDraft } from './use-case.ts';

const KIND = 'verification';

export function CaseView(): ReactNode {
  const draft = useCaseDraft();
  const [settings, change] = useSettings(VERIFY_SETTINGS);
  const revision = useProject(({ project }) => project?.revision);
  const { result, input, running } = useStore(weighing);
  const shown = running ? undefined : result;
  const record = shown?.record;
  const now = draft.request && { request: draft.request, options: toVerifyOptions(settings), revision };
  const weigh = (): unknown => weighing.start(now!);
  const reweigh = (thresholds: Partial<VerifySettings>): void => {
    const next = { ...record!.settings, ...thresholds };
    change(next);
    void weighing.start({ request: input!.request, options: toVerifyOptions(next), revision });
  };
  return (
    <div className="stack">
      <CaseForm draft={draft} />
      <MethodForm />
      <JobStatus job={weighing} label={t('Testing the method on the reference authors')}>
        <div className="row">
          <Button kind="primary" disabled={!draft.request} onClick={weigh}>
            {t('Weigh the evidence')}
          </Button>
          {!draft.request && <span className="muted">{t('A case needs all three parts.')}</span>}
        </div>
      </JobStatus>
      <SavedCases />
      {shown && <FileProblems problems={shown.problems} />}
      {record && (
        <>
          <ResultOf
            name={nameOf(record)}
            stale={!!input && !isSame(input, now)}
            onRenew={now ? weigh : undefined}
          />
          <CaseResult
            key={record.madeAt}
            record={record}
            files={shown.files}
            onThresholds={input && reweigh}
          />
        </>
      )}
    </div>
  );
}

/** Saving is left to the user: a case quotes its texts, and a project file may be passed on. */
function SavedCases(): ReactNode {
  const { result, running } = useStore(weighing);
  const record = result?.record;
  const findings = record?.answers.flatMap(({ finding }) => finding ?? []) ?? [];
  const run = (): Promise<unknown> => {
    const verdict = record!.answers.length === 1 ? [say(putInWords(findings[0].log10Ratio).verbal)] : [];
    const name = [nameOf(record!), ...verdict].join(' · ');
    return saveResult(currentProject().id, { kind: KIND, id: idOf(record!), name }, record);
  };
  const open = (stored: unknown): void => {
    const saved = readSavedCase(stored);
    weighing.reset({ record: saved, problems: saved.problems, files: [] });
  };
  return (
    <SavedResults
      kind={KIND}
      label={t('Saved cases')}
      openId={record && idOf(record)}
      disabled={running}
      onOpen={open}
      onDeleted={weighing.reset}
      save={findings.length > 0 && !running ? { label: t('Save this case in the project'), run } : undefined}
    />
  );
}

function nameOf(record: SavedCase): string {
  return `${suspectOf(record)} · ${listNames(record.answers.map(({ name }) => name))}`;
}
