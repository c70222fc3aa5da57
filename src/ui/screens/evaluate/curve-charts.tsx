import { extent, max } from 'd3-array';
import type { ReactNode } from 'react';
import type { Reliability } from '../../../engine/attribution/reliability.ts';
import type { OpenSetResult } from '../../../engine/evaluation/analyses/open-set.ts';
import type { WordsPoint } from '../../../engine/evaluation/tables.ts';
import type { Interval } from '../../../engine/selection/intervals.ts';
import { notice } from '../../../notice.ts';
import { BarChart } from '../../charts/bar-chart.tsx';
import { LineChart } from '../../charts/line-chart.tsx';
import { shareAxis } from '../../charts/plot.tsx';
import { Scatter } from '../../charts/scatter.tsx';
import { formatNumber, formatPercent } from '../../format.ts';
import { say, t, tn } from '../../i18n.ts';
import { authorColour, seriesColour } from '../../palette.ts';

export interface AccuracyBar {
  label: string;
  accuracy: number;
  interval?: Interval;
  colour?: string;
}

interface CurveProps {
  /** What the accuracies differ by. */
  axis: string;
  chance: number;
}

export function AccuracyBars({ bars, axis, chance }: CurveProps & { bars: AccuracyBar[] }): ReactNode {
  return (
    <BarChart
      label={axis}
      axis={shareAxis(t('Accuracy'))}
      guides={[{ x: chance, label: t('Chance') }]}
      bars={bars.map(({ label, accuracy, interval, colour = seriesColour(4) }) => ({
        name: label,
        value: accuracy,
        interval,
        colour,
        text: describeAccuracy(accuracy, interval),
      }))}
    />
  );
}

export function CurveChart({ points, axis, chance }: CurveProps & { points: WordsPoint[] }): ReactNode {
  const xs = points.map(({ words }) => Math.max(words, 1));
  const values = points.map(({ accuracy }) => accuracy);
  const intervals = points.map((point) => point.intervals?.accuracy);
  return (
    <LineChart
      label={axis}
      xs={xs}
      series={[{ colour: seriesColour(0), values, intervals }]}
      x={{ title: axis, domain: extent(xs) as Interval, ticks: [...new Set(xs)], isLog: true }}
      y={shareAxis(t('Accuracy'))}
      guides={[{ y: chance, label: t('Chance') }]}
      tip={(i) => `${axis}: ${formatNumber(xs[i])}\n${describeAccuracy(values[i], intervals[i])}`}
    />
  );
}

export function ReliabilityChart({ bins }: Pick<Reliability, 'bins'>): ReactNode {
  const axis = t('Probability given to the leader');
  const most = max(bins, ({ texts }) => texts)!;
  return (
    <Scatter
      label={axis}
      x={shareAxis(axis)}
      y={shareAxis(t('Accuracy'))}
      height={(width) => Math.max(290, width / 2)}
      points={bins.map(({ probability, accuracy, texts }) => ({
        x: probability,
        y: accuracy,
        mark: { colour: seriesColour(0) },
        radius: Math.sqrt(8 + (56 * texts) / most),
        tip: `${tn(texts, '{{count}} text', '{{count}} texts')}\n${axis}: ${formatPercent(probability)}\n${t('Accuracy')}: ${formatPercent(accuracy)}`,
      }))}
      under={({ x, y, places }) => (
        <>
          <path className="guide" d={`M${x(0)},${y(0)}L${x(1)},${y(1)}`} />
          <polyline className="spokes" stroke={seriesColour(0)} points={places.join(' ')} />
        </>
      )}
    />
  );
}

const CUT_LINES = [
  { share: 'right', label: notice('Candidates, rightly'), colour: seriesColour(0) },
  { share: 'wrong', label: notice('Candidates, wrongly'), colour: seriesColour(1) },
  { share: 'outsiders', label: notice('Outsiders'), colour: authorColour(null) },
] as const;

export function cutsLegend(): { label: string; colour: string }[] {
  return CUT_LINES.map(({ label, colour }) => ({ label: say(label), colour }));
}

export function CutsChart({ cuts }: Required<Pick<OpenSetResult, 'cuts'>>): ReactNode {
  const axis = t('Least probability at which the leader is named');
  const describe = (cut: (typeof cuts)[number]): string[] =>
    CUT_LINES.map(({ share, label }) => `${say(label)}: ${formatPercent(cut[share])}`);
  return (
    <LineChart
      label={axis}
      xs={cuts.map(({ from }) => from)}
      series={CUT_LINES.map(({ share, colour }) => ({
        colour,
        values: cuts.map((cut) => cut[share]),
        isDashed: share === 'outsiders',
      }))}
      x={shareAxis(axis)}
      y={shareAxis(t('Texts named'))}
      tip={(i) => [formatPercent(cuts[i].from, 0), ...describe(cuts[i])].join('\n')}
    />
  );
}

function describeAccuracy(accuracy: number, interval?: Interval): string {
  const bounds = interval?.map((bound) => formatPercent(bound)).join(' – ');
  return formatPercent(accuracy) + (bounds ? `\n${t('95% interval')}: ${bounds}` : '');
}
