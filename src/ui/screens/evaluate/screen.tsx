import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ErrorCallout } from '../../components/callout.tsx';
import { NeedsTexts } from '../../components/needs-texts.tsx';
import { Page } from '../../components/page.tsx';
import { Progress } from '../../components/progress.tsx';
import { say, t } from '../../i18n.ts';
import { SavedResults } from '../../jobs/saved-results.tsx';
import { useKeptAddress } from '../../routing.ts';
import { useOpenProject } from '../../state/project.ts';
import { ReportView } from './report-view.tsx';
import { RunForm } from './run-form.tsx';
import { RUN_KIND, evaluating, openRun } from './runs.ts';
import './evaluate.css';

export default function EvaluateScreen(): ReactNode {
  useKeptAddress('evaluate');
  const project = useOpenProject();
  const open = useStore(evaluating, ({ result }) => result);
  const running = useStore(evaluating, (job) => job.running);

  return (
    <Page
      title={t('Evaluate')}
      lead={t('How often is a method right about texts that it has never seen, and whom does it confuse?')}
    >
      {project.authors.length < 2 && (
        <NeedsTexts title={t('Nothing to evaluate yet')}>
          {t('Add texts by at least two authors. With two or more works by each, the test is a fair one.')}
        </NeedsTexts>
      )}
      {project.authors.length >= 2 && <RunForm key={`form ${project.id}`} project={project} />}
      <RunStatus />
      <SavedResults
        key={project.id}
        kind={RUN_KIND}
        label={t('Saved runs')}
        openId={open?.id}
        opensNewest
        followsCorpus
        disabled={running}
        onOpen={openRun}
        onDeleted={evaluating.reset}
      />
      {open?.report && <ReportView key={open.id} project={project} report={open.report} />}
    </Page>
  );
}

function RunStatus(): ReactNode {
  const { running, progress, error, asked, result } = useStore(evaluating);
  const stage = result?.id === asked?.id && result?.report?.next;
  const label = stage ? t('Evaluating: {{stage}}', { stage: say(stage) }) : t('Evaluating');
  return (
    <>
      {running && (
        <div className="card run-status">
          <Progress label={label} value={progress} onCancel={evaluating.cancel} />
        </div>
      )}
      <ErrorCallout error={error} />
    </>
  );
}
