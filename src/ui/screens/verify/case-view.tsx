import type { ReactNode } from 'react';
import type { CaseRecord } from '../../../report/verification/record.ts';
import type { Choice, Offer, VerifyApi } from '../../../worker/verify/verify.worker.ts';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { Progress } from '../../components/progress.tsx';
import { t } from '../../i18n.ts';
import { useJob } from '../../jobs/use-job.ts';
import { CaseForm } from './case-form.tsx';
import { CaseResult } from './case-result.tsx';
import { FileProblems } from './files.tsx';
import { MethodForm } from './method-form.tsx';
import { SavedCases } from './saved-cases.tsx';
import { choose, useVerify, verifier } from './state.ts';
import { useCaseDraft } from './use-case.ts';

export function CaseView({ offer }: { offer: Offer }): ReactNode {
  const draft = useCaseDraft();
  const record = useVerify((state) => state.record);
  const job = useJob<VerifyApi, CaseRecord>(verifier);
  const weigh = async (change: Partial<Choice> = {}): Promise<void> => {
    const choice = choose(change);
    // The last result must not stand beside inputs that did not produce it.
    useVerify.setState({ record: undefined });
    const made = await job.start((api, onProgress) => api.weighCase(draft.request!, choice, onProgress));
    if (made) useVerify.setState({ record: made, request: draft.request! });
  };
  return (
    <div className="stack">
      <CaseForm draft={draft} fewestAuthors={offer.fewestAuthors} />
      <MethodForm offer={offer} />
      {job.running ? (
        <Progress
          label={t('Testing the method on the reference authors')}
          value={job.progress}
          onCancel={job.cancel}
        />
      ) : (
        <div className="row">
          <Button kind="primary" disabled={!draft.request} onClick={() => weigh()}>
            {t('Weigh the evidence')}
          </Button>
          {!draft.request && <span className="muted">{t('A case needs all three parts.')}</span>}
        </div>
      )}
      <ErrorCallout error={job.error} />
      {record && <FileProblems problems={record.problems} />}
      {record && <CaseResult record={record} onChoice={draft.request ? weigh : undefined} />}
      <SavedCases />
    </div>
  );
}
