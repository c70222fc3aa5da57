import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { MEASURES } from '../../../../options/distances.ts';
import { COMPARISON, HEAT_MAP, type HeatMapSettings } from '../../../../options/exploration.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { keyOf } from '../../../charts/marks.ts';
import { say, t } from '../../../i18n.ts';
import { authorPlace } from '../../../palette.ts';
import { HeatChart } from '../charts/heat-chart.tsx';
import { COMPARED, Controls } from '../controls/controls.tsx';
import { describeItem } from '../describe.ts';
import { describeHeatMap } from '../descriptions.ts';
import { itemTable } from '../item-columns.tsx';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { commandFor, useChart, type ViewAnswer } from '../use-view.ts';

const SteadyFigure = steady(Figure);

export function HeatMapPanel({ corpus }: { corpus: Overview }): ReactNode {
  const answer = useChart('heatMap', HEAT_MAP);
  return (
    <>
      <Controls declared={HEAT_MAP} corpus={corpus} main={['linkage', ...COMPARED]} />
      <Outcome of={answer}>{(result) => <SteadyFigure {...result} />}</Outcome>
    </>
  );
}

function Figure({ view, request }: ViewAnswer<'heatMap', HeatMapSettings>): ReactNode {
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
        {...describeHeatMap({ view, request })}
        legend={isPooled ? keyOf({ groups: items.map(({ author }) => author), placeOf: authorPlace }) : []}
        command={`${commandFor('distances', COMPARISON, request)} --format csv`}
        table={() => itemTable(items, order.map(columnOf), order)}
      >
        <HeatChart view={view} label={title} scale={say(MEASURES[request.measure])} />
      </ChartFrame>
    </>
  );
}
