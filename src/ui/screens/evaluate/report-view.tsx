import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Project } from '../../../project/records.ts';
import type { Report } from '../../../worker/services/evaluation.ts';
import { Callout } from '../../components/callout.tsx';
import { Section } from '../../components/page.tsx';
import { say, t } from '../../i18n.ts';
import { CellDialog } from './cell-dialog.tsx';
import { ConfusionMatrix, type MatrixCell } from './confusion-matrix.tsx';
import { Figure, isWide } from './figure.tsx';
import { Headline } from './headline.tsx';
import { Reproduce, WeightFiles } from './reproduce.tsx';
import { evaluating } from './runs.ts';

interface Props {
  project: Project;
  report: Report;
}

/** The order of the figures, after a publication's own tables. */
const ORDER = [
  'methods',
  'sweep',
  'confusion',
  'authors',
  'lengths',
  'learning',
  'reliability',
  'verdicts',
  'splits',
  'scores',
];

export function ReportView({ project, report }: Props): ReactNode {
  const { evaluation, tables, next } = report;
  const running = useStore(evaluating, (job) => job.running);
  const [cell, setCell] = useState<MatrixCell | null>(null);
  const source = { ...report.source, projectId: project.id };
  const notices = evaluation.notices.map(say);
  if (source.revision !== project.revision) notices.unshift(t('The corpus has changed since this run.'));
  if (next && !running) notices.unshift(t('This run was stopped, so some of its results are missing.'));

  return (
    <Section title={say(report.title)} lead={report.description.map(say).join(' ')}>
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
