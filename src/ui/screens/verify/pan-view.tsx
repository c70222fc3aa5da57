import type { ReactNode } from 'react';
import type { Choice, Offer, PanOutcome, VerifyApi } from '../../../worker/verify/verify.worker.ts';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { Progress } from '../../components/progress.tsx';
import { t } from '../../i18n.ts';
import { useJob } from '../../jobs/use-job.ts';
import { FileProblems, Files } from './files.tsx';
import { MethodForm } from './method-form.tsx';
import { PanResult } from './pan-result.tsx';
import { choose, useVerify, verifier } from './state.ts';

export function PanView({ offer }: { offer: Offer }): ReactNode {
  const { files, panOutcome: outcome } = useVerify();
  const job = useJob<VerifyApi, PanOutcome>(verifier);
  const answer = async (change: Partial<Choice> = {}): Promise<void> => {
    const choice = choose(change);
    useVerify.setState({ panOutcome: undefined });
    const panOutcome = await job.start((api, onProgress) =>
      api.answerPanSet(files.test, files.train, choice, onProgress),
    );
    if (panOutcome) useVerify.setState({ panOutcome });
  };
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
      {job.running ? (
        <Progress label={t('Answering the problems')} value={job.progress} onCancel={job.cancel} />
      ) : (
        <div className="row">
          <Button kind="primary" disabled={empty} onClick={() => answer()}>
            {t('Answer the problems')}
          </Button>
          <Button disabled={empty} onClick={() => answer({ method, settings })}>
            {t('Answer as Jayapal and Goswami (2013)')}
          </Button>
        </div>
      )}
      <ErrorCallout error={job.error} />
      {outcome && <FileProblems problems={outcome.problems} />}
      {outcome && <PanResult outcome={outcome} preset={offer.preset} onChoice={answer} />}
    </div>
  );
}
