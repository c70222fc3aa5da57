import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../components/button.tsx';
import { Callout, ErrorCallout } from '../components/callout.tsx';
import { Progress } from '../components/progress.tsx';
import { say, t } from '../i18n.ts';
import { retryTraining, training, useTraining, type TrainingState } from '../state/training.ts';

/** Shows nothing once the chosen model is ready. */
export function TrainingStatus(): ReactNode {
  const choice = useTraining();
  const { running, progress, cancelled, error } = useStore(training);
  if (!running && !cancelled && !error) return null;

  const retry = <Button onClick={retryTraining}>{t('Train again')}</Button>;
  const standIn = describeStandIn(choice);
  return (
    <div className="stack">
      {running && (
        <Progress
          label={t('Training {{method}}', { method: nameOf(choice.method, choice) })}
          value={progress}
          onCancel={training.cancel}
        />
      )}
      {cancelled && <Callout actions={retry}>{t('Training was cancelled.')}</Callout>}
      <ErrorCallout error={error} actions={retry} />
      {standIn && <p className="muted small">{standIn}</p>}
    </div>
  );
}

function describeStandIn(choice: TrainingState): string | null {
  const { ready } = choice;
  if (!ready?.standIn) return null;
  if (ready.stale) return t('For now, answers come from a model trained before your last change.');
  if (ready.quick)
    return t('For now, answers come from a quick model that only counts words. It is less accurate.');
  return t('For now, answers come from the {{method}} model trained earlier.', {
    method: nameOf(ready.method, choice),
  });
}

function nameOf(id: string, { methods }: TrainingState): string {
  const method = methods.find((candidate) => candidate.id === id);
  return method ? say(method.name) : id;
}
