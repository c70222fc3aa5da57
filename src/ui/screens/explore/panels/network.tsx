import type { ReactNode } from 'react';
import type { Edge } from '../../../../engine/exploration/neighbours.ts';
import type { NetworkView } from '../../../../engine/exploration/views/network.ts';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { Button } from '../../../components/button.tsx';
import { saveTable, type TableData } from '../../../components/columns.ts';
import { t } from '../../../i18n.ts';
import { Edges } from '../charts/edges.tsx';
import { ItemPlot } from '../charts/item-plot.tsx';
import { ComparisonControls } from '../controls/comparison-controls.tsx';
import { NumberSetting } from '../controls/setting-fields.tsx';
import { describeComparison, describeItem, legendOf } from '../describe.ts';
import { itemTable } from '../item-columns.tsx';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { comparisonOf, useSettings } from '../settings.ts';
import { useView, type Answer } from '../use-view.ts';

const SteadyFigure = steady(Figure);

export function NetworkPanel({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const answer = useView('network', { ...comparisonOf(settings, corpus), k: settings.k });
  return (
    <>
      <ComparisonControls corpus={corpus}>
        <NumberSetting name="k" label={t('Neighbours, k')} />
      </ComparisonControls>
      <Outcome of={answer}>{(result) => <SteadyFigure {...result} corpus={corpus} />}</Outcome>
    </>
  );
}

function Figure({ view, request, corpus }: Answer<'network'> & { corpus: Overview }): ReactNode {
  const { items, xs, ys, edges, neighbours } = view;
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
        caption={describeComparison(request, items, corpus)}
        note={t('Each text is joined to its {{k}} nearest; a thicker line is a nearer or mutual tie', {
          k: nearest.length,
        })}
        legend={legendOf(items)}
        table={() => itemTable(items, nearest)}
        actions={
          <Button kind="quiet" onClick={() => void saveTable('edges', edgeList(view), 'csv')}>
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

/** Gephi knows the columns by these English names. */
function edgeList({ edges, ids }: NetworkView): TableData<Edge> {
  return {
    rows: edges,
    columns: [
      { label: 'Source', value: ({ source }) => ids[source] },
      { label: 'Target', value: ({ target }) => ids[target] },
      { label: 'Weight', value: ({ weight }) => weight },
      { label: 'Type', value: () => 'Undirected' },
    ],
  };
}
