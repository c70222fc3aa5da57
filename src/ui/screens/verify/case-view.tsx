import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Choice, Offer } from '../../../worker/services/verify.ts';
import { Button } from '../../components/button.tsx';
import { t } from '../../i18n.ts';
import { JobStatus } from '../../jobs/job-status.tsx';
import { ResultOf } from '../../jobs/result-of.tsx';
import { isSame } from '../../jobs/same.ts';
import { useProject } from '../../state/project.ts';
import { CaseForm } from './case-form.tsx';
import { CaseResult } from './case-result.tsx';
import { FileProblems } from './files.tsx';
import { MethodForm } from './method-form.tsx';
import { SavedCases } from './saved-cases.tsx';
import { choose, useVerify, weighing } from './state.ts';
import { useCaseDraft } from './use-case.ts';

export function CaseView({ offer }: { offer: Offer }): ReactNode {
  const draft = useCaseDraft();
  const choice = useVerify((state) => state.choice);
  const revision = useProject(({ project }) => project?.revision);
  const { result, input, running } = useStore(weighing);
  const record = running ? undefined : result;
  const now = draft.request && { request: draft.request, choice, revision };
  const weigh = (): unknown => weighing.start(now!);
  const reweigh = (change: Partial<Choice>): unknown =>
    weighing.start({ request: input!.request, revision, choice: choose({ ...input!.choice, ...change }) });
  return (
    <div className="stack">
      <CaseForm draft={draft} fewestAuthors={offer.fewestAuthors} />
      <MethodForm offer={offer} />
      <JobStatus job={weighing} label={t('Testing the method on the reference authors')}>
        <div className="row">
          <Button kind="primary" disabled={!draft.request} onClick={weigh}>
            {t('Weigh the evidence')}
          </Button>
          {!draft.request && <span className="muted">{t('A case needs all three parts.')}</span>}
        </div>
      </JobStatus>
      <SavedCases />
      {record && (
        <ResultOf
          name={record.inputs[0].name}
          stale={!!input && !isSame(input, now)}
          onRenew={now ? weigh : undefined}
        />
      )}
      {record && <FileProblems problems={record.problems} />}
      {record && <CaseResult record={record} onChoice={input && reweigh} />}
    </div>
  );
}
