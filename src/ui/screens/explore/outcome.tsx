import { memo, type ReactNode } from 'react';
import type { Notice } from '../../../notice.ts';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { Progress } from '../../components/progress.tsx';
import { say, t } from '../../i18n.ts';
import type { Live } from '../../jobs/use-live.ts';
import { useLanguage } from '../../language.ts';
import './explore.css';

interface OutcomeProps<Result> {
  of: Live<Result>;
  children(result: Result): ReactNode;
}

/** A result, or what stands in its way. The last one stays in view while the next is under way. */
export function Outcome<Result>({ of: live, children }: OutcomeProps<Result>): ReactNode {
  const { result, error, pending, progress, cancel, retry } = live;
  const again = <Button onClick={retry}>{t('Try again')}</Button>;
  return (
    <div className="outcome stack" aria-busy={pending}>
      {pending && (
        <div className="card working">
          <Progress label={t('Counting and comparing')} value={progress} onCancel={cancel} />
        </div>
      )}
      <ErrorCallout error={error} />
      {!pending && !error && result === undefined && <Callout actions={again}>{t('Cancelled.')}</Callout>}
      {result !== undefined && children(result)}
    </div>
  );
}

/** A figure that is drawn again only for a new result or language, not while its successor is under way. */
export function steady<Props extends object>(draw: (props: Props) => ReactNode): (props: Props) => ReactNode {
  return memo(function Steady(props: Props) {
    useLanguage();
    return draw(props);
  });
}

export function Notes({ notes }: { notes: readonly Notice[] }): ReactNode {
  return notes.length > 0 && <Callout>{notes.map(say).join(' ')}</Callout>;
}
