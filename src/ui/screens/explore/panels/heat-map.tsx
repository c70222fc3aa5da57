import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { t } from '../../../i18n.ts';
import { HeatChart } from '../charts/heat-chart.tsx';
import { ComparisonControls } from '../controls/comparison-controls.tsx';
import { ChoiceSetting } from '../controls/setting-fields.tsx';
import {
  caption,
  describeComparison,
  describeItem,
  describeMeasure,
  legendOf,
  linkageNames,
} from '../describe.ts';
import { itemTable } from '../item-columns.tsx';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { comparisonOf, useSettings } from '../settings.ts';
import { useView, type Answer } from '../use-view.ts';

const SteadyFigure = steady(Figure);

export function HeatMapPanel({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const answer = useView('heatMap', { ...comparisonOf(settings, corpus), linkage: settings.linkage });
  return (
    <>
      <ComparisonControls corpus={corpus}>
        <ChoiceSetting name="linkage" label={t('Order by')} choices={linkageNames()} />
      </ComparisonControls>
      <Outcome of={answer}>{(result) => <SteadyFigure {...result} corpus={corpus} />}</Outcome>
    </>
  );
}

function Figure({ view, request, corpus }: Answer<'heatMap'> & { corpus: Overview }): ReactNode {
  const { items, rows, distances } = view;
  const order = rows.flat();
  const title = t('Distances in cluster order');
  const isPooled = rows.length < items.length;
  const columnOf = (other: number): { label: string; value(i: number): number } => ({
    label: describeItem(items[other]),
    value: (i) => distances[i * items.length + other],
  });
  return (
    <>
      <Notes notes={view.notes} />
      <ChartFrame
        title={title}
        caption={caption(
          describeComparison(request, items, corpus),
          linkageNames()[request.linkage],
          isPooled && t('each row is the mean of {{texts}} neighbouring texts', { texts: rows[0].length }),
        )}
        legend={isPooled ? legendOf(items).map(({ label, colour }) => ({ label, colour })) : []}
        table={() => itemTable(items, order.map(columnOf), order)}
      >
        <HeatChart view={view} label={title} scale={describeMeasure(request, corpus)} />
      </ChartFrame>
    </>
  );
}
