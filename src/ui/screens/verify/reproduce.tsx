import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { CommandLine } from '../../components/command-line.tsx';
import { ExportButtons } from '../../components/export-buttons.tsx';
import { Section } from '../../components/page.tsx';
import { download } from '../../download.ts';
import { t } from '../../i18n.ts';
import { verifier, weighing } from './state.ts';

/** The case's command, and the files that it reads in place of pasted text and the project's texts. */
export function Reproduce({ command }: { command: string }): ReactNode {
  const request = useStore(weighing, ({ input }) => input?.request);
  const savers = (['known', 'questioned', 'reference'] as const)
    .filter((part) => request && !Array.isArray(request[part]))
    .map((part) => {
      const name = `${part}.jsonl`;
      return [name, async () => download(name, await verifier.api.jsonLines(request!, part))];
    });
  const title = t('Reproduce this result');
  return (
    <Section
      title={title}
      actions={savers.length > 0 && <ExportButtons title={title} formats={Object.fromEntries(savers)} />}
    >
      <CommandLine command={command} />
    </Section>
  );
}
