import type { ReactNode } from 'react';
import { CommandLine } from '../../components/command-line.tsx';
import { Disclosure } from '../../components/disclosure.tsx';
import { t } from '../../i18n.ts';

/** Under a table, as a chart's frame has it under a chart. */
export function Reproduce({ command }: { command: string }): ReactNode {
  return (
    <Disclosure summary={t('Reproduce this result')}>
      <CommandLine command={command} />
    </Disclosure>
  );
}
