import type { ReactNode } from 'react';
import { MANY_TEXTS, type ManyTextsOptions } from '../../../options/attribution.ts';
import { resolveSettings } from '../../../options/settings.ts';
import { argumentsOf, commandOf } from '../../../report/command.ts';
import { CommandLine } from '../../components/command-line.tsx';
import { Disclosure } from '../../components/disclosure.tsx';
import { ExportButtons } from '../../components/export-buttons.tsx';
import { download } from '../../download.ts';
import { t } from '../../i18n.ts';
import { exportModel, modelFileName } from '../../projects/project-files.ts';
import { useOpenProject } from '../../state/project.ts';

interface ReproduceProps {
  method: string;
  options: Partial<ManyTextsOptions>;
  /** The file of texts that the command reads, and what is in it. */
  file: string;
  content(): string | Promise<Blob>;
}

/** The command that gives the same answers, and the two files that it reads. */
export function Reproduce({ method, options, file, content }: ReproduceProps): ReactNode {
  const project = useOpenProject();
  const model = modelFileName(project, method);
  const flags = argumentsOf(MANY_TEXTS, resolveSettings(MANY_TEXTS, options));
  const savers = {
    [model]: async () => void (await exportModel(project, method)),
    [file]: async () => download(file, await content()),
  };
  return (
    <Disclosure summary={t('Reproduce this result')}>
      <CommandLine command={commandOf(['attribute', model, file, ...flags])} />
      <ExportButtons title={t('The files that the command reads')} formats={savers} />
    </Disclosure>
  );
}
