import type { ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { Callout } from '../components/callout.tsx';
import { t } from '../i18n.ts';

interface ResultOfProps {
  /** Names what the result was computed from. Take it from the job's `input` or result, never from the form. */
  name: string;
  /** Whether that has changed since: `!isSame(input, now)`. */
  stale: boolean;
  /** Computes the result for the input as it is now. */
  onRenew?(): void;
}

/** Stands over a result, and ties it to its input. */
export function ResultOf({ name, stale, onRenew }: ResultOfProps): ReactNode {
  if (!stale) return <p className="result-of muted small">{t('This result is for: {{name}}', { name })}</p>;
  return (
    <Callout
      tone="warning"
      actions={onRenew && <Button onClick={() => onRenew()}>{t('Bring it up to date')}</Button>}
    >
      {t('This result is for: {{name}}. The texts or settings have changed since.', { name })}
    </Callout>
  );
}
