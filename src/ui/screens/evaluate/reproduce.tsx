import type { ReactNode } from 'react';
import type { Report, Source } from '../../../worker/evaluation.worker.ts';
import { saveTable } from '../../components/columns.ts';
import { CommandLine } from '../../components/command-line.tsx';
import { ExportButtons } from '../../components/export-buttons.tsx';
import { download } from '../../download.ts';
import { say, t } from '../../i18n.ts';
import { toTableData } from './result-tables.tsx';
import { reviewer } from './runs.ts';

export function Reproduce({ source, report: { command, evaluation } }: { source: Source; report: Report }): ReactNode {
  const saveCorpus = (name: string, part: 'documents' | 'test'): Record<string, () => Promise<void>> => ({
    [name]: async () => download(name, await reviewer.run((api) => api.jsonLines(source, part))),
  });
  const saveAnswers = async (): Promise<void> => {
    const table = await reviewer.run((api) => api.textsTable(evaluation));
    await saveTable(say(table.title), toTableData(table), 'csv');
  };
  return (
    <section className="card stack chart-frame">
      <div className="heading">
        <h3>{t('Reproduce this result')}</h3>
      </div>
      <CommandLine command={command} />
      <div className="row">
        <span className="muted small">{t('The texts that the command reads')}</span>
        <ExportButtons title={t('The texts that the command reads')} formats={{ ...saveCorpus('corpus.jsonl', 'documents'), ...(source.testId && saveCorpus('test.jsonl', 'test')) }} />
      </div>
      <div className="row">
        <span className="muted small">{t('The answer for each scored text')}</span>
        <ExportButtons title={t('The answer for each scored text')} formats={{ CSV: saveAnswers }} />
      </div>
    </section>
  );
}
