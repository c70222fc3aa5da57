import type { ReactNode } from 'react';
import { Disclosure } from '../components/disclosure.tsx';

export function Cut({ summary, text }: { summary: string; text: string }): ReactNode {
  return (
    <Disclosure summary={summary}>
      <p className="excerpt cut prose" dir="auto">
        {text}
      </p>
    </Disclosure>
  );
}
