import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import type { MapView } from '../../../../engine/exploration/views/project.ts';
import { MAP, PCA, type MapSettings } from '../../../../options/exploration.ts';
import { salvageSettings } from '../../../../options/settings.ts';
import { BarChart } from '../../../charts/bar-chart.tsx';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { Scatter } from '../../../charts/scatter.tsx';
import { formatNumber, formatPercent } from '../../../format.ts';
import { t } from '../../../i18n.ts';
import { useSettings } from '../../../routing.ts';
import { ItemPlot } from '../charts/item-plot.tsx';
import { COUNTED, Controls } from '../controls/controls.tsx';
import { describeMarks, join, type Description } from '../describe.ts';
import { describeMap } from '../descriptions.ts';
import { itemTable } from '../item-columns.tsx';
import { useLegend, useMarkFields } from '../marks.ts';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { openConcordance } from '../settings.ts';
import { commandFor, useChart, type ViewAnswer } from '../use-view.ts';

const LOADINGS_PER_END = 8;

const SteadyFigures = steady(Figures);

export function MapPanel({ corpus }: { corpus: Overview }): ReactNode {
  const isScaling = useSettings(PCA)[0].projection === 'mds';
  const declared = (isScaling ? MAP : PCA) as typeof MAP;
  const answer = useChart('project', declared);
  const main = ['projection', ...COUNTED, ...(isScaling ? (['measure'] as const) : [])] as const;
  return (
    <>
      <Controls {...{ declared, corpus, main }} marks={['colourBy', 'shapeBy']} />
      <Outcome of={answer}>{(result) => <SteadyFigures {...result} />}</Outcome>
    </>
  );
}

function Figures({ view, request: given }: ViewAnswer<'project', MapSettings>): ReactNode {
  const { items, points, explained } = view;
  const request = salvageSettings(MAP, { ...given });
  const legend = useLegend(items);
  const command = commandFor('map', MAP, request);
  const isScaling = request.projection === 'mds';
  const title = isScaling ? t('Multidimensional scaling') : t('Principal components');
  const nameOf = (number: number): string =>
    isScaling ? t('Dimension {{number}}', { number }) : t('Component {{number}}', { number });
  const names: [string, string] = [nameOf(request.across), nameOf(request.up)];
  const made = describeMap({ view, request });
  const marked = join(made, describeMarks(useMarkFields()));
  const columns = names.map((label, axis) => ({ label, value: (i: number) => points[i][axis] }));
  return (
    <>
      <Notes notes={view.notes} />
      <ChartFrame title={title} {...marked} {...{ legend, command }} table={() => itemTable(items, columns)}>
        <ItemPlot
          spokes
          label={title}
          items={items}
          xs={points.map(([x]) => x)}
          ys={points.map(([, y]) => y)}
          titles={[
            `${names[0]} (${formatPercent(explained[request.across - 1])})`,
            `${names[1]} (${formatPercent(explained[request.up - 1])})`,
          ]}
          height={(width) => Math.max(400, Math.min(0.66 * width, 420 + 5 * items.length))}
          detail={(i) => points[i].map((at) => formatNumber(at)).join('; ')}
        />
      </ChartFrame>
      <div className="columns">
        {view.loadings.length > 0 && (
          <Loadings
            loadings={view.loadings}
            names={names}
            made={made}
            areWords={request.features.startsWith('word')}
            command={`${command} --json`}
          />
        )}
        <Explained
          rows={view.explained.map((share, i) => ({ name: nameOf(i + 1), share }))}
          made={made}
          command={`${command} --json`}
        />
      </div>
    </>
  );
}

function Loadings({
  loadings,
  names,
  made,
  command,
  areWords,
}: Pick<MapView, 'loadings'> & {
  names: [string, string];
  made: Description;
  command: string;
  areWords: boolean;
}): ReactNode {
  const plotted = extremesOf(loadings).map(({ feature, across, up }) => ({
    x: across,
    y: up,
    name: feature.replace(/\s/g, '␣'),
    tip: `${feature}\n${formatNumber(across)}; ${formatNumber(up)}`,
    onClick: areWords ? () => openConcordance(feature) : undefined,
  }));
  const title = t('Loadings');
  return (
    <ChartFrame
      title={title}
      {...made}
      command={command}
      note={t('The {{features}} features that weigh most on the two axes', { features: plotted.length })}
      table={{
        rows: loadings,
        columns: [
          { label: t('Feature'), value: ({ feature }) => feature },
          { label: names[0], value: ({ across }) => across, digits: 4 },
          { label: names[1], value: ({ up }) => up, digits: 4 },
        ],
      }}
    >
      <Scatter
        label={title}
        points={plotted}
        x={{ title: names[0] }}
        y={{ title: names[1] }}
        guides={[{ x: 0 }, { y: 0 }]}
        height={(width) => Math.max(420, 0.6 * width)}
        under={({ x, y, places }) => (
          <path
            className="spokes"
            stroke="var(--edge)"
            d={places.map((at) => `M${x(0)},${y(0)}L${at}`).join('')}
          />
        )}
      />
    </ChartFrame>
  );
}

/** The heaviest at both ends of both axes. The heaviest overall often lie all on one side. */
function extremesOf(loadings: MapView['loadings']): MapView['loadings'] {
  const ends = (['across', 'up'] as const).flatMap((axis) => {
    const sorted = loadings.toSorted((a, b) => a[axis] - b[axis]);
    return [...sorted.slice(0, LOADINGS_PER_END), ...sorted.slice(-LOADINGS_PER_END)];
  });
  return [...new Set(ends)];
}

function Explained({
  rows,
  made,
  command,
}: {
  rows: { name: string; share: number }[];
  made: Description;
  command: string;
}): ReactNode {
  const title = t('Explained variance');
  return (
    <ChartFrame
      title={title}
      {...made}
      command={command}
      table={{
        rows,
        columns: [
          { label: t('Axis'), value: ({ name }) => name },
          { label: title, value: ({ share }) => share, percent: true },
        ],
      }}
    >
      <BarChart
        label={title}
        bars={rows.map(({ name, share }) => ({
          name,
          value: share,
          text: formatPercent(share),
          colour: 'var(--accent)',
        }))}
        axis={{
          title: t('Share of the variance'),
          domain: [0, rows[0].share || 1],
          format: (share) => formatPercent(share, rows[0].share < 0.05 ? 1 : 0),
        }}
      />
    </ChartFrame>
  );
}
