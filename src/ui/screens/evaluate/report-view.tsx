import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Project } from '../../../project/records.ts';
import { wordVariant } from '../../../report/changes.ts';
import type { Report } from '../../../report/evaluation/report.ts';
import { Callout } from '../../components/callout.tsx';
import { Section } from '../../components/page.tsx';
import { say, t } from '../../i18n.ts';
import { CellDialog } from './cell-dialog.tsx';
import { ConfusionMatrix, type MatrixCell } from './confusion-matrix.tsx';
import { Figure, isWide } from './figure.tsx';
import { Headline } from './headline.tsx';
import { Reproduce, WeightFiles } from './reproduce.tsx';
import { evaluating, testCorpusOf } from './runs.ts';

interface ReportViewProps {
  project: Project;
  report: Report;
}

/** The order of the figures, after a publication's own tables. */
const ORDER = [
  'methods',
  'groups',
  'sweep',
  'confusion',
  'authors',
  'open-set',
  'outsiders',
  'sample-size',
  'lengths',
  'learning',
  'reliability',
  'verdicts',
  'splits',
  'scores',
];

export function ReportView({ project, report }: ReportViewProps): ReactNode {
  const { evaluation, tables, isComplete } = report;
  const running = useStore(evaluating, (job) => job.running);
  const [cell, setCell] = useState<MatrixCell | null>(null);
  const source = { ...report.source, projectId: project.id };
  const notices = report.warnings.map(say);
  if (source.revision !== project.revision) notices.unshift(t('The corpus has changed since this run.'));
  if (source.testId && source.testId !== testCorpusOf(project)?.id)
    notices.unshift(t('The test corpus has changed since this run.'));
  if (!isComplete && !running)
    notices.unshift(t('This run was stopped, so some of its results are missing.'));

  return (
    <Section title={wordVariant(report.title, say)} lead={report.description.map(say).join(' ')}>
      <Headline evaluation={evaluation} />
      {notices.map((text) => (
        <Callout key={text} tone="warning">
          {text}
        </Callout>
      ))}
      {evaluation.topWords && <WeightFiles source={source} report={report} />}
      <div className="figures">
        {tables
          .toSorted((a, b) => ORDER.indexOf(a.id) - ORDER.indexOf(b.id))
          .map((table) => (
            <div key={table.id} className={isWide(table, evaluation) ? 'stack wide' : 'stack'}>
              {table.id === 'confusion' ? (
                <ConfusionMatrix report={report} table={table} onOpen={setCell} />
              ) : (
                <Figure report={report} table={table} />
              )}
            </div>
          ))}
      </div>
      <Reproduce source={source} report={report} />
      {cell && (
        <CellDialog source={source} evaluation={evaluation} cell={cell} onClose={() => setCell(null)} />
      )}
    </Section>
  );
}
