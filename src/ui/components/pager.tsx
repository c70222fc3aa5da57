import type { ReactNode } from 'react';
import type { Window } from '../../project/views/lists.ts';
import { Button } from './button.tsx';
import { t } from '../i18n.ts';

interface PagerProps extends Window {
  /** What is being paged. */
  label: string;
  total: number;
  onMove(from: number): void;
}

/** Shows nothing if one page holds all. */
export function Pager({ label, from, count, total, onMove }: PagerProps): ReactNode {
  if (total <= count) return null;
  const last = Math.min(from + count, total);
  const move = (name: string, sign: string, to: number): ReactNode => (
    <Button
      kind="quiet"
      aria-label={name}
      disabled={to === from || to < 0 || to >= total}
      onClick={() => onMove(to)}
    >
      {sign}
    </Button>
  );
  return (
    <nav className="pager" aria-label={label}>
      {move(t('First page'), '«', 0)}
      {move(t('Previous page'), '‹', from - count)}
      <span className="muted small" aria-live="polite">
        {count === 1
          ? t('Part {{last}} of {{total}}', { last, total })
          : t('{{first}}–{{last}} of {{total}}', { first: from + 1, last, total })}
      </span>
      {move(t('Next page'), '›', from + count)}
      {move(t('Last page'), '»', (Math.ceil(total / count) - 1) * count)}
    </nav>
  );
}
