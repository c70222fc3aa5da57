import { useEffect, type ReactNode } from 'react';

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, lead, actions, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Lekhok`;
  }, [title]);
  return (
    <div className="page stack">
      <Heading lead={lead} actions={actions}>
        <h1>{title}</h1>
      </Heading>
      {children}
    </div>
  );
}

export function Section({ title, lead, actions, children }: PageProps): ReactNode {
  return (
    <section className="stack">
      <Heading lead={lead} actions={actions}>
        <h2>{title}</h2>
      </Heading>
      {children}
    </section>
  );
}

function Heading({ lead, actions, children }: Omit<PageProps, 'title'>): ReactNode {
  return (
    <div className="heading">
      <div>
        {children}
        {lead && <p className="muted">{lead}</p>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
