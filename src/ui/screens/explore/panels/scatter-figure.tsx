import type { ReactNode } from 'react';
import type { Item } from '../../../../engine/exploration/items.ts';
import type { ScatterAxis, ScatterPlot } from '../../../../engine/exploration/views/scatter.ts';

import { SCATTER, type ScatterSettings } from '../../../../options/exploration.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import type { Geometry } from '../../../charts/scatter.tsx';
import { DataTable } from '../../../components/data-table.tsx';
import { Section } from '../../../components/page.tsx';
import { formatNumber } from '../../../format.ts';
import { t } from '../../../i18n.ts';
import { Edges, edgeKey } from '../charts/edges.tsx';
import { ItemPlot } from '../charts/item-plot.tsx';
import { describeItem, describeMarks, join } from '../describe.ts';
import { describeScatter } from '../descriptions.ts';
import { itemTable } from '../item-columns.tsx';
import { useLegend, useMarkFields } from '../marks.ts';
import { Notes } from '../outcome.tsx';
import { commandFor, type ViewAnswer } from '../use-view.ts';

const MOST_NAMED = 24;

export function ScatterFigure({ view, request }: ViewAnswer<'scatter', ScatterSettings>): ReactNode {
  const { plots } = view;
  const items = view.items.map((item) =>
    item.documents.length > 0 ? item : { ...item, name: t('Pasted text') },
  );
  const { k } = request;
  const [made, markFields] = [describeScatter({ view, request }), useMarkFields()];
  const filed = (table: string): { title: string; name: string; note: string } => ({
    title: table,
    name: `${table} ${made.name}`,
    note: made.caption,
  });
  const legend = useLegend(items);
  const command = commandFor('scatter', SCATTER, { ...request, pasted: '' });
  const title = t('CNG distances');
  const distances = plots.flatMap(({ axes, xs, ys }) =>
    [xs, ys].map((values, axis) => ({
      label: describeAxis(axes[axis]),
      value: (i: number) => values[i],
      digits: 2,
    })),
  );
  const clusters = plots.map((plot) => ({
    label: t('Cluster, {{plot}}', { plot: describePlot(plot) }),
    value: (i: number) => plot.clustersByK[k - 1][i] + 1,
  }));

  return (
    <>
      <Notes notes={view.notes} />
      <ChartFrame
        title={title}
        {...join(made, describeMarks(markFields))}
        legend={[...legend, edgeKey()]}
        command={request.pasted ? `${command} --text "$(cat pasted.txt)"` : command}
        table={() => itemTable(items, [...distances, ...clusters])}
      >
        <div className="scatter-plots">
          {plots.map((plot, i) => (
            <ItemPlot
              key={i}
              {...{ items, xs: plot.xs, ys: plot.ys }}
              label={describePlot(plot)}
              titles={[describeAxis(plot.axes[0]), describeAxis(plot.axes[1])]}
              height={(width) => Math.max(360, Math.min(0.6 * width, 440 + 3 * items.length))}
              detail={(item) =>
                `${formatNumber(plot.xs[item])}; ${formatNumber(plot.ys[item])}\n${t('Cluster {{number}}', { number: plot.clustersByK[k - 1][item] + 1 })}`
              }
              under={(geometry) => (
                <>
                  <Clusters {...geometry} clusters={plot.clustersByK[k - 1]} />
                  <Edges
                    edges={plot.edges.map((edge) => ({ ...edge, weight: 1 }))}
                    items={items}
                    places={geometry.places}
                    boldest={0.9}
                  />
                </>
              )}
            />
          ))}
        </div>
      </ChartFrame>
      <Section title={t('Clusters by k')}>
        <DataTable
          {...filed(t('Clusters by k'))}
          rows={plots[0].clustersByK.map((_, i) => i)}
          columns={[
            { label: 'k', value: (i) => i + 1 },
            ...plots.map((plot) => ({
              label: describePlot(plot),
              value: (i: number) => describeClusters(plot.clustersByK[i], items),
            })),
          ]}
        />
      </Section>
      <Section title={t('Distances to the reference')}>
        <DataTable {...filed(t('Distances to the reference'))} {...itemTable(items, distances)} />
      </Section>
    </>
  );
}

/** Shades each cluster's convex hull, with rounded margins. */
function Clusters({ places, radius, clusters }: Geometry & { clusters: number[] }): ReactNode {
  return membersOf(clusters).map((members, cluster) => (
    <path
      key={cluster}
      className="cluster"
      strokeWidth={5 * radius}
      d={`M${convexHull(members.map((i) => places[i])).join('L')}Z`}
    />
  ));
}

/** Andrew's monotone chain. */
function convexHull(points: [number, number][]): [number, number][] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, sorted.toReversed()].flatMap((side) => {
    const chain: [number, number][] = [];
    for (const [x, y] of side) {
      for (; chain.length >= 2; chain.pop()) {
        const [[ax, ay], [bx, by]] = chain.slice(-2);
        if ((bx - ax) * (y - ay) > (by - ay) * (x - ax)) break;
      }
      chain.push([x, y]);
    }
    return chain;
  });
}

function membersOf(clusters: number[]): number[][] {
  const members: number[][] = [];
  clusters.forEach((cluster, i) => (members[cluster] ??= []).push(i));
  return members;
}

function describeClusters(clusters: number[], items: Item[]): string {
  const groups = membersOf(clusters);
  if (groups.length === 1) return t('One cluster');
  if (items.length <= MOST_NAMED)
    return groups.map((members) => `{${members.map((i) => describeItem(items[i])).join(', ')}}`).join(' ');
  return t('{{clusters}} clusters, the largest of {{texts}} texts', {
    clusters: groups.length,
    texts: Math.max(...groups.map(({ length }) => length)),
  });
}

function describeAxis({ reference, n }: ScatterAxis): string {
  return t('{{n}}-gram distance to {{reference}}', { n, reference });
}

function describePlot({ axes: [across, up] }: ScatterPlot): string {
  return across.n === up.n
    ? t('{{n}}-grams', { n: up.n })
    : t('{{across}}- against {{up}}-grams', { across: across.n, up: up.n });
}
