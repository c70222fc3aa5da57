import type { ReactNode } from 'react';
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
  ZAxis,
} from 'recharts';
import type { CurvePoint } from '../../../engine/evaluation/evaluation.ts';
import type { Reliability } from '../../../engine/attribution/reliability.ts';
import { AXIS, GRID, TOOLTIP, xTitle, yTitle } from '../../charts/chart-style.ts';
import { formatNumber, formatPercent } from '../../format.ts';
import { t } from '../../i18n.ts';
import { seriesColour } from '../../palette.ts';

const SIZE = { responsive: true, width: '100%', height: 290, margin: { top: 12, right: 24 } } as const;
const GUIDE = { stroke: 'var(--muted)', strokeDasharray: '4 4' };

export const SHARE_AXIS = {
  type: 'number' as const,
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  tickFormatter: (share: number): string => formatPercent(share, 0),
};

/** Props for the ReferenceLine that marks a blind guess. */
export function chanceLine(position: 'top' | 'insideBottomRight'): object {
  return { ...GUIDE, label: { value: t('Chance'), position, fill: 'var(--muted)' } };
}

export function CurveChart({
  points,
  axis,
  chance,
}: {
  points: CurvePoint[];
  axis: string;
  chance: number;
}): ReactNode {
  const data = points.map(({ words, accuracy, intervals }) => ({
    words: Math.max(words, 1),
    accuracy,
    interval: intervals?.accuracy,
  }));
  const percents = (value: unknown): string =>
    [value]
      .flat()
      .map((share) => formatPercent(Number(share)))
      .join(' – ');
  return (
    <ComposedChart {...SIZE} data={data}>
      <CartesianGrid {...GRID} vertical={false} />
      <XAxis
        {...AXIS}
        {...xTitle(axis)}
        dataKey="words"
        type="number"
        scale="log"
        domain={['dataMin', 'dataMax']}
        ticks={[...new Set(data.map(({ words }) => words))]}
        tickFormatter={(words: number) => formatNumber(words)}
      />
      <YAxis {...AXIS} {...SHARE_AXIS} {...yTitle(t('Accuracy'))} />
      <Tooltip
        {...TOOLTIP}
        formatter={percents}
        labelFormatter={(words) => `${axis}: ${formatNumber(Number(words))}`}
      />
      <Area
        dataKey="interval"
        name={t('95% interval')}
        stroke="none"
        fill={seriesColour(0)}
        fillOpacity={0.16}
        activeDot={false}
        isAnimationActive={false}
      />
      <ReferenceLine y={chance} {...chanceLine('insideBottomRight')} />
      <Line
        dataKey="accuracy"
        name={t('Accuracy')}
        stroke={seriesColour(0)}
        strokeWidth={2}
        dot={{ fill: seriesColour(0) }}
        isAnimationActive={false}
      />
    </ComposedChart>
  );
}

export function ReliabilityChart({ bins }: Pick<Reliability, 'bins'>): ReactNode {
  const names = {
    probability: t('Probability given to the leader'),
    accuracy: t('Accuracy'),
    texts: t('Texts'),
  };
  return (
    <ScatterChart {...SIZE}>
      <CartesianGrid {...GRID} />
      <XAxis
        {...AXIS}
        {...SHARE_AXIS}
        {...xTitle(names.probability)}
        dataKey="probability"
        name={names.probability}
      />
      <YAxis {...AXIS} {...SHARE_AXIS} {...yTitle(names.accuracy)} dataKey="accuracy" name={names.accuracy} />
      <ZAxis dataKey="texts" name={names.texts} range={[24, 360]} />
      <Tooltip
        {...TOOLTIP}
        formatter={(value, name) =>
          name === names.texts ? formatNumber(Number(value)) : formatPercent(Number(value))
        }
      />
      <ReferenceLine
        {...GUIDE}
        segment={[
          { x: 0, y: 0 },
          { x: 1, y: 1 },
        ]}
      />
      <Scatter data={bins} fill={seriesColour(0)} line={{ strokeOpacity: 0.4 }} isAnimationActive={false} />
    </ScatterChart>
  );
}
