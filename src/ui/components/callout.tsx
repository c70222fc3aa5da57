import type { ReactNode } from 'react';
import { describeError } from '../i18n.ts';
import { reveal } from '../reveal.ts';

interface CalloutProps {
  tone?: 'info' | 'warning' | 'error' | 'success';
  actions?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone = 'info', actions, children }: CalloutProps): ReactNode {
  return (
    <div className={`callout ${tone}`} {...(tone === 'error' && { role: 'alert', ref: reveal })}>
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

/** Shows nothing while there is no error. */
export function ErrorCallout({ error, actions }: { error: unknown; actions?: ReactNode }): ReactNode {
  if (!error) return null;
  return (
    <Callout key={describeError(error)} tone="error" actions={actions}>
      {describeError(error)}
    </Callout>
  );
}
