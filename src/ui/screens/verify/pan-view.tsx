import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Choice, Offer } from '../../../worker/services/verify.ts';
import { Button } from '../../components/button.tsx';
import { t } from '../../i18n.ts';
import { JobStatus } from '../../jobs/job-status.tsx';
import { ResultOf } from '../../jobs/result-of.tsx';
import { isSame } from '../../jobs/same.ts';
import { FileProblems, Files } from './files.tsx';
import { MethodForm } from './method-form.tsx';
import { PanResult } from './pan-result.tsx';
import { answeringPan, choose, useVerify } from './state.ts';

export function PanView({ offer }: { offer: Offer }): ReactNode {
  const { files, choice } = useVerify();
  const { result, input, running } = useStore(answeringPan);
  const outcome = running ? undefined : result;
  const problems = { test: files.test, train: files.train };
  const answer = (change: Partial<Choice> = {}): unknown =>
    answeringPan.start({ ...problems, choice: choose(change) });
  const { method, settings } = offer.preset;
  const empty = files.test.length === 0;
  return (
    <div className="stack">
      <div className="columns">
        <div className="card stack">
          <h2>{t('Test problems')}</h2>
          <Files
            part="test"
            label={t('Add test problems')}
            hint={t('A PAN folder or ZIP. One that holds both train and test is enough.')}
          />
        </div>
        <div className="card stack">
          <h2>{t('Training problems')}</h2>
          <Files
            part="train"
            label={t('Add training problems')}
            hint={t('With their truth.txt. They give the reference texts and the calibration.')}
          />
        </div>
      </div>
      <MethodForm offer={offer} />
      <JobStatus job={answeringPan} label={t('Answering the problems')}>
        <div className="row">
          <Button kind="primary" disabled={empty} onClick={() => answer()}>
            {t('Answer the problems')}
          </Button>
          <Button disabled={empty} onClick={() => answer({ method, settings })}>
            {t('Answer as Jayapal and Goswami (2013)')}
          </Button>
        </div>
      </JobStatus>
      {outcome && input && (
        <ResultOf
          name={input.test[0].path.split('/')[0]}
          stale={!isSame(input, { ...problems, choice })}
          onRenew={empty ? undefined : answer}
        />
      )}
      {outcome && <FileProblems problems={outcome.problems} />}
      {outcome && <PanResult outcome={outcome} preset={offer.preset} onChoice={answer} />}
    </div>
  );
}
