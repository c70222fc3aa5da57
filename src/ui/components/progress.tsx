import type { ReactNode } from 'react';
import { formatPercent } from '../format.ts';
import { t } from '../i18n.ts';
import { Button } from './button.tsx';

interface ProgressProps {
  label: string;
  /** From 0 to 1; absent while the share done is unknown. */
  value?: number | null;
  onCancel?(): void;
}

export function Progress({ label, value, onCancel }: ProgressProps): ReactNode {
  return (
    <div className="progress">
      <span>{label}</span>
      <progress aria-label={label} value={value ?? undefined} />
      {typeof value === 'number' && <span className="muted small">{formatPercent(value, 0)}</span>}
      {onCancel && <Button onClick={() => onCancel()}>{t('Cancel')}</Button>}
    </div>
  );
}

export function Loading(): ReactNode {
  return <Progress label={t('Loading…')} />;
}
