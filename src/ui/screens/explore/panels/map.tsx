import type { ReactNode } from 'react';
import type { MapView } from '../../../../engine/exploration/views/maps.ts';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { BarChart } from '../../../charts/bar-chart.tsx';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { Scatter } from '../../../charts/scatter.tsx';
import { formatNumber, formatPercent } from '../../../format.ts';
import { t } from '../../../i18n.ts';
import { ItemPlot } from '../charts/item-plot.tsx';
import { ComparisonControls } from '../controls/comparison-controls.tsx';
import { ChoiceSetting, NumberSetting } from '../controls/setting-fields.tsx';
import { caption, describeFeatures, describeMeasure, describeTexts, legendOf } from '../describe.ts';
import { itemTable } from '../item-columns.tsx';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { changeSettings, comparisonOf, useSettings, type Choices } from '../settings.ts';
import { useView, type Answer } from '../use-view.ts';

const LOADINGS_PER_END = 8;

const SteadyFigures = steady(Figures);

export function MapPanel({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const { projection, across, up } = settings;
  const answer = useView('map', { ...comparisonOf(settings, corpus), projection, across, up });
  const axes = (
    <>
      <NumberSetting name="across" label={t('Component across')} />
      <NumberSetting name="up" label={t('Component up')} />
    </>
  );
  return (
    <>
      <ComparisonControls corpus={corpus} hasMeasure={projection === 'mds'} more={axes}>
        <ChoiceSetting name="projection" label={t('Map')} choices={projectionNames()} />
      </ComparisonControls>
      <Outcome of={answer}>{(result) => <SteadyFigures {...result} corpus={corpus} />}</Outcome>
    </>
  );
}

function Figures({ view, request, corpus }: Answer<'map'> & { corpus: Overview }): ReactNode {
  const { items, across, up } = view;
  const isScaling = request.projection === 'mds';
  const title = isScaling ? t('Multidimensional scaling') : t('Principal components');
  const nameOf = (number: number): string =>
    isScaling ? t('Dimension {{number}}', { number }) : t('Component {{number}}', { number });
  const names: [string, string] = [nameOf(request.across), nameOf(request.up)];
  const made = caption(
    projectionNames()[request.projection],
    isScaling && describeMeasure(request, corpus),
    describeFeatures(request),
    describeTexts(request, items),
  );
  const columns = [across, up].map(({ scores }, axis) => ({
    label: names[axis],
    value: (i: number) => scores[i],
  }));
  return (
    <>
      <Notes notes={view.notes} />
      <ChartFrame
        title={title}
        caption={made}
        legend={legendOf(items)}
        table={() => itemTable(items, columns)}
      >
        <ItemPlot
          spokes
          label={title}
          items={items}
          xs={across.scores}
          ys={up.scores}
          titles={[
            `${names[0]} (${formatPercent(across.explained)})`,
            `${names[1]} (${formatPercent(up.explained)})`,
          ]}
          height={(width) => Math.max(400, Math.min(0.66 * width, 420 + 5 * items.length))}
          detail={(i) => `${formatNumber(across.scores[i])}; ${formatNumber(up.scores[i])}`}
        />
      </ChartFrame>
      <div className="columns">
        {view.loadings.length > 0 && (
          <Loadings loadings={view.loadings} names={names} made={made} areWords={request.ngram === 0} />
        )}
        <Explained rows={view.explained.map((share, i) => ({ name: nameOf(i + 1), share }))} made={made} />
      </div>
    </>
  );
}

function Loadings({
  loadings,
  names,
  made,
  areWords,
}: Pick<MapView, 'loadings'> & { names: [string, string]; made: string; areWords: boolean }): ReactNode {
  const plotted = extremesOf(loadings).map(({ feature, across, up }) => ({
    x: across,
    y: up,
    name: feature.replace(/\s/g, '␣'),
    tip: `${feature}\n${formatNumber(across)}; ${formatNumber(up)}`,
    onClick: areWords ? () => changeSettings({ view: 'concordance', query: feature }) : undefined,
  }));
  const title = t('Loadings');
  return (
    <ChartFrame
      title={title}
      caption={made}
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

function Explained({ rows, made }: { rows: { name: string; share: number }[]; made: string }): ReactNode {
  const title = t('Explained variance');
  return (
    <ChartFrame
      title={title}
      caption={made}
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

function projectionNames(): Record<Choices['projection'], string> {
  return {
    pca: t('PCA of correlations'),
    'pca-covariance': t('PCA of covariances'),
    mds: t('Classical MDS'),
  };
}
