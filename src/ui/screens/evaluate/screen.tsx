import { useEffect, type ReactNode } from 'react';
import { ErrorCallout } from '../../components/callout.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { Page } from '../../components/page.tsx';
import { Progress } from '../../components/progress.tsx';
import { say, t } from '../../i18n.ts';
import { hrefOf } from '../../routing.ts';
import { useProject } from '../../state/project.ts';
import './evaluate.css';
import { ReportView } from './report-view.tsx';
import { RequestForm } from './request-form.tsx';
import { cancelRun, openRun, useRuns } from './runs.ts';

export default function EvaluateScreen(): ReactNode {
  const project = useProject((state) => state.project);
  const open = useRuns((state) => state.open);
  const projectId = project?.id;
  useEffect(() => {
    if (projectId) void openRun();
  }, [projectId]);

  return (
    <Page
      title={t('Evaluate')}
      lead={t('How often is a method right about texts that it has never seen, and whom does it confuse?')}
    >
      {project && project.authors.length < 2 && (
        <EmptyState
          title={t('Nothing to evaluate yet')}
          actions={
            <a className="button primary" href={hrefOf('corpus')}>
              {t('Go to the corpus')}
            </a>
          }
        >
          {t('Add texts by at least two authors. With two or more works by each, the test is a fair one.')}
        </EmptyState>
      )}
      {project && project.authors.length >= 2 && <RequestForm key={project.id} project={project} />}
      <RunStatus />
      {project && open && <ReportView key={open.id} project={project} {...open} />}
    </Page>
  );
}

function RunStatus(): ReactNode {
  const { progress, stage, error } = useRuns();
  const label = stage ? t('Evaluating: {{stage}}', { stage: say(stage) }) : t('Evaluating');
  return (
    <>
      {progress !== null && (
        <div className="card run-status">
          <Progress label={label} value={progress} onCancel={cancelRun} />
        </div>
      )}
      <ErrorCallout error={error} />
    </>
  );
}
