import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { NETWORK, type NetworkSettings } from '../../../../options/exploration.ts';
import { edgeTable } from '../../../../report/edge-table.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { Button } from '../../../components/button.tsx';
import { saveTable } from '../../../components/columns.ts';
import { t } from '../../../i18n.ts';
import { Edges, edgeKey } from '../charts/edges.tsx';
import { ItemPlot } from '../charts/item-plot.tsx';
import { COMPARED, Controls } from '../controls/controls.tsx';
import { describeItem, describeMarks, join } from '../describe.ts';
import { describeNetwork } from '../descriptions.ts';
import { itemTable } from '../item-columns.tsx';
import { useLegend, useMarkFields } from '../marks.ts';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { commandFor, useChart, type ViewAnswer } from '../use-view.ts';

const SteadyFigure = steady(Figure);

export function NetworkPanel({ corpus }: { corpus: Overview }): ReactNode {
  const answer = useChart('network', NETWORK);
  return (
    <>
      <Controls
        declared={NETWORK}
        corpus={corpus}
        main={['k', ...COMPARED]}
        marks={['colourBy', 'shapeBy']}
      />
      <Outcome of={answer}>{(result) => <SteadyFigure {...result} />}</Outcome>
    </>
  );
}

function Figure({ view, request }: ViewAnswer<'network', NetworkSettings>): ReactNode {
  const { items, xs, ys, edges, neighbours } = view;
  const legend = useLegend(items);
  const made = join(describeNetwork({ view, request }), describeMarks(useMarkFields()));
  const title = t('Neighbour network');
  const nearest = neighbours[0].map((_, rank) => ({
    label: t('Neighbour {{rank}}', { rank: rank + 1 }),
    value: (i: number) => describeItem(items[neighbours[i][rank]]),
  }));
  return (
    <>
      <Notes notes={view.notes} />
      <ChartFrame
        title={title}
        {...made}
        note={t('Each text is joined to its {{k}} nearest; a thicker line is a nearer or mutual tie', {
          k: nearest.length,
        })}
        legend={[...legend, edgeKey()]}
        command={commandFor('network', NETWORK, request)}
        table={() => itemTable(items, nearest)}
        actions={
          <Button kind="quiet" onClick={() => void saveTable(`edges ${made.name}`, edgeTable(view), 'csv')}>
            {t('Save edges for Gephi')}
          </Button>
        }
      >
        <ItemPlot
          {...{ items, xs, ys }}
          label={title}
          height={(width) => Math.max(380, Math.min(0.68 * width, 340 + 6 * items.length))}
          detail={(i) => t('Nearest: {{name}}', { name: describeItem(items[neighbours[i][0]]) })}
          under={({ places, radius }) => <Edges {...{ edges, places, items }} boldest={radius / 2} />}
        />
      </ChartFrame>
    </>
  );
}
