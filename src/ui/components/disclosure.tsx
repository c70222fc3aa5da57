import { useState, type ReactNode } from 'react';

interface DisclosureProps {
  summary: ReactNode;
  /** Whether it starts open. */
  open?: boolean;
  children: ReactNode;
}

/** What it holds costs nothing until it is opened. */
export function Disclosure({ summary, open: startsOpen = false, children }: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className="disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
