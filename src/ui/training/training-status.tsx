import type { ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { Callout, ErrorCallout } from '../components/callout.tsx';
import { Progress } from '../components/progress.tsx';
import { say, t } from '../i18n.ts';
import { cancelTraining, retryTraining, useTraining, type TrainingState } from '../state/training.ts';

/** Shows nothing once the chosen model is ready. */
export function TrainingStatus(): ReactNode {
  const training = useTraining();
  const { method, progress, stopped } = training;
  if (progress === null && !stopped) return null;

  const retry = <Button onClick={retryTraining}>{t('Train again')}</Button>;
  const standIn = describeStandIn(training);
  return (
    <div className="stack">
      {progress !== null && (
        <Progress
          label={t('Training {{method}}', { method: nameOf(method, training) })}
          value={progress || null}
          onCancel={cancelTraining}
        />
      )}
      {stopped === 'cancelled' && <Callout actions={retry}>{t('Training was cancelled.')}</Callout>}
      {stopped && stopped !== 'cancelled' && <ErrorCallout error={stopped.error} actions={retry} />}
      {standIn && <p className="muted small">{standIn}</p>}
    </div>
  );
}

function describeStandIn(training: TrainingState): string | null {
  const { ready } = training;
  if (!ready?.standIn) return null;
  if (ready.stale) return t('For now, answers come from a model trained before your last change.');
  if (ready.quick)
    return t('For now, answers come from a quick model that only counts words. It is less accurate.');
  return t('For now, answers come from the {{method}} model trained earlier.', {
    method: nameOf(ready.method, training),
  });
}

function nameOf(id: string, { methods }: TrainingState): string {
  const method = methods.find((candidate) => candidate.id === id);
  return method ? say(method.name) : id;
}
