import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { readSavedPanSet } from '../../../io/files/saved-case.ts';
import {
  PAN_2013_PRESET,
  VERIFY_SETTINGS,
  toVerifyOptions,
  type VerifySettings,
} from '../../../options/verification.ts';
import { Button } from '../../components/button.tsx';
import { FileProblems } from '../../components/file-problems.tsx';
import { useKeptFiles } from '../../files/kept-files.ts';
import { t } from '../../i18n.ts';
import { JobStatus } from '../../jobs/job-status.tsx';
import { ResultOf } from '../../jobs/result-of.tsx';
import { isSame } from '../../jobs/same.ts';
import { SavedResults } from '../../jobs/saved-results.tsx';
import { useSettings } from '../../routing.ts';
import { Files } from './files.tsx';
import { MethodForm } from './method-form.tsx';
import { PanResult } from './pan-result.tsx';
import { PAN_KIND, answeringPan, idOf } from './state.ts';

export function PanView(): ReactNode {
  const { files: test } = useKeptFiles('verify test');
  const { files: train } = useKeptFiles('verify train');
  const [settings, change] = useSettings(VERIFY_SETTINGS);
  const { result, input, running } = useStore(answeringPan);
  const now = { test, train, options: toVerifyOptions(settings) };
  const answer = (patch: Partial<VerifySettings> = {}, sets = now): void => {
    change(patch);
    void answeringPan.start({ ...sets, options: toVerifyOptions({ ...settings, ...patch }) });
  };
  const empty = test.length === 0;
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
      <MethodForm />
      <JobStatus job={answeringPan} label={t('Answering the problems')}>
        <div className="row">
          <Button kind="primary" disabled={empty} onClick={() => answer()}>
            {t('Answer the problems')}
          </Button>
          <Button disabled={empty} onClick={() => answer(PAN_2013_PRESET.settings)}>
            {t('Answer as Jayapal and Goswami (2013)')}
          </Button>
        </div>
      </JobStatus>
      <SavedResults
        opensNewest
        kind={PAN_KIND}
        label={t('Saved results')}
        openId={result && idOf(result)}
        disabled={running}
        onOpen={(stored) => answeringPan.reset(readSavedPanSet(stored))}
        onDeleted={answeringPan.reset}
      />
      {result && !running && (
        <>
          <ResultOf
            name={result.name}
            stale={!!input && !isSame(input, now)}
            onRenew={empty ? undefined : answer}
          />
          <FileProblems problems={result.problems} />
          <PanResult
            result={result}
            onThresholds={input && ((thresholds) => answer({ ...result.settings, ...thresholds }, input))}
          />
        </>
      )}
    </div>
  );
}
