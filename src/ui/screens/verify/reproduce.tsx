import type { ReactNode } from 'react';
import { CommandLine } from '../../components/command-line.tsx';
import { ExportButtons } from '../../components/export-buttons.tsx';
import { Section } from '../../components/page.tsx';
import { download } from '../../download.ts';
import { t } from '../../i18n.ts';
import type { Weighed } from './state.ts';

/** The command, with the texts that it names and that came from no file. */
export function Reproduce({ command, files }: { command: string; files: Weighed['files'] }): ReactNode {
  const title = t('Reproduce this result');
  const savers = files.map((file) => [file.name, () => download(file.name, file.content)]);
  return (
    <Section
      title={title}
      actions={files.length > 0 && <ExportButtons title={title} formats={Object.fromEntries(savers)} />}
    >
      <CommandLine command={command} />
    </Section>
  );
}
