import type { ComponentProps, ReactNode } from 'react';
import type { Performance } from '../../../engine/evaluation/result.ts';
import type { ResultTable } from '../../../engine/evaluation/tables.ts';
import type { Evaluation } from '../../../engine/papers/presets.ts';
import { wordVariant } from '../../../report/changes.ts';
import { captionOf, nameOf } from '../../../report/evaluation/name.ts';
import type { Report } from '../../../report/evaluation/report.ts';
import { worded } from '../../../report/table.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { TableCard } from '../../components/data-table.tsx';
import { say, t } from '../../i18n.ts';
import { authorColour } from '../../palette.ts';
import {
  AccuracyBars,
  CurveChart,
  CutsChart,
  cutsLegend,
  ReliabilityChart,
  type AccuracyBar,
} from './curve-charts.tsx';

interface EvaluateFigureProps {
  report: Report;
  table: ResultTable;
}

const MOST_AUTHORS_IN_HALF = 8;

/** Whether a table or its chart needs the page's whole width. */
export function isWide({ id, columns }: ResultTable, { authors }: Evaluation): boolean {
  if (id === 'confusion' || id === 'authors' || id === 'recall') return authors.length > MOST_AUTHORS_IN_HALF;
  return (
    columns.length > 7 || ['sample-size', 'sweep', 'top-words', 'ranking', 'table-3', 'table-4'].includes(id)
  );
}

/** A table as its chart if it has one, and otherwise as itself. */
export function Figure({ report, table }: EvaluateFigureProps): ReactNode {
  const { evaluation } = report;
  const { chance, byLength, learningCurve, reliability, openSet, compared, sweep, authors, perAuthor } =
    evaluation;
  const firstColumn = worded(table.columns[0].label, say);
  const caption = captionOf(report, say);
  const name = nameOf(report, say, table.id === 'methods');
  // A saved table must say what it is a table of.
  const note = [name, table.note && worded(table.note, say)].filter(Boolean).join('. ');
  const card = <TableCard table={{ ...table, note, name: `${say(table.title)} ${name}` }} />;
  const frame = (
    explanation: string,
    chart: ReactNode,
    legend?: ComponentProps<typeof ChartFrame>['legend'],
  ): ReactNode => (
    <ChartFrame
      legend={legend}
      title={say(table.title)}
      caption={table.id === 'sweep' ? `${firstColumn} · ${caption}` : caption}
      name={table.id === 'sweep' ? `${firstColumn} ${name}` : name}
      note={explanation}
      table={() => table}
    >
      {chart}
    </ChartFrame>
  );
  const barsOf = (results: Performance[], labelOf: (row: number) => string): AccuracyBar[] =>
    results.map(({ accuracy, intervals }, row) => ({
      label: labelOf(row),
      accuracy,
      interval: intervals?.accuracy,
    }));
  const nameIn = (row: number): string => String(worded(table.rows[row][0], say));

  switch (table.id) {
    case 'lengths':
      return frame(
        t('Held-out texts were cut to each length. The band is the 95% interval.'),
        <CurveChart points={byLength!} axis={firstColumn} chance={chance} />,
      );
    case 'learning':
      return frame(
        t('The same texts were judged after less and less training. The band is the 95% interval.'),
        <CurveChart points={learningCurve!} axis={firstColumn} chance={chance} />,
      );
    case 'reliability':
      return frame(
        t('Points below the diagonal were too sure. Larger points hold more texts.'),
        <ReliabilityChart bins={reliability!.bins} />,
      );
    case 'open-set-reliability':
      return frame(
        `${worded(table.note!, say)} ${t('Points below the diagonal were too sure. Larger points hold more texts.')}`,
        <ReliabilityChart bins={openSet!.reliability!.bins} />,
      );
    case 'cuts':
      return frame(worded(table.note!, say), <CutsChart cuts={openSet!.cuts!} />, cutsLegend());
    case 'sweep':
      return frame(
        t(
          'Lines are 95% intervals. The best of many values looks a little better than it will on new texts.',
        ),
        <AccuracyBars bars={barsOf(sweep!, nameIn)} axis={firstColumn} chance={chance} />,
      );
    case 'recall':
      return frame(
        '',
        <AccuracyBars
          bars={authors.map((label, i) => ({
            label,
            accuracy: perAuthor[i].recall,
            colour: authorColour(label),
          }))}
          axis={firstColumn}
          chance={chance}
        />,
      );
    case 'methods': {
      // A publication's variants are in its own tables, under names that tell them apart.
      if (evaluation.design.preset) return card;
      const bars = (
        <AccuracyBars
          bars={barsOf([evaluation, ...compared!], (row) => wordVariant(report.methods[row], say))}
          axis={firstColumn}
          chance={chance}
        />
      );
      return (
        <>
          <ChartFrame
            title={t('Accuracy by method')}
            caption={report.description.map(say).join(' ')}
            name={name}
            note={t('Lines are 95% intervals.')}
            table={() => table}
          >
            {bars}
          </ChartFrame>
          {card}
        </>
      );
    }
    default:
      return card;
  }
}
