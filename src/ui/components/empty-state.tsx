import type { ReactNode } from 'react';

interface EmptyStateProps {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ title, actions, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state card stack">
      <h2>{title}</h2>
      {children && <div className="muted">{children}</div>}
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
