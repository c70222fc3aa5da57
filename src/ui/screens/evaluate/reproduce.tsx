import type { ReactNode } from 'react';
import type { Report } from '../../../report/evaluation/report.ts';
import type { TableFormat } from '../../../report/table.ts';
import type { EvaluationSource } from '../../../worker/services/evaluation.ts';
import { CommandLine } from '../../components/command-line.tsx';
import { ExportButtons } from '../../components/export-buttons.tsx';
import { download } from '../../download.ts';
import { t } from '../../i18n.ts';
import { reviewer } from './runs.ts';

type Savers = Record<string, () => Promise<void>>;

/** The command, the files that it reads, and the tables that are too long to show. */
export function Reproduce({
  source,
  report: { command, evaluation },
}: {
  source: EvaluationSource;
  report: Report;
}): ReactNode {
  const corpusFile = (name: string, part: 'documents' | 'test'): Savers => ({
    [name]: async () => download(name, await reviewer.api.jsonLines(source, part)),
  });
  return (
    <section className="card stack chart-frame">
      <div className="heading">
        <h3>{t('Reproduce this result')}</h3>
      </div>
      <CommandLine command={command} />
      <Files
        title={t('The texts that the command reads')}
        savers={{
          ...corpusFile('corpus.jsonl', 'documents'),
          ...(source.testId && corpusFile('test.jsonl', 'test')),
        }}
      />
      <Files
        title={t('The answer for each scored text')}
        savers={inEachFormat('answers', (format) => reviewer.api.textsFile(evaluation, format))}
      />
    </section>
  );
}

export function WeightFiles({ source, report }: { source: EvaluationSource; report: Report }): ReactNode {
  const write = (format: TableFormat): Promise<string> =>
    reviewer.api.weightsFile(source, report.evaluation.design, format);
  return (
    <div className="card">
      <Files title={t('TF, IDF and TF-IDF of every word')} savers={inEachFormat('tf-idf', write)} />
    </div>
  );
}

function Files({ title, savers }: { title: string; savers: Savers }): ReactNode {
  return (
    <div className="heading">
      <span>{title}</span>
      <ExportButtons title={title} formats={savers} />
    </div>
  );
}

function inEachFormat(name: string, write: (format: TableFormat) => Promise<string>): Savers {
  const save = (format: TableFormat, extension: string) => async () =>
    download(`${name}.${extension}`, await write(format));
  return { CSV: save('csv', 'csv'), Markdown: save('markdown', 'md'), LaTeX: save('latex', 'tex') };
}
