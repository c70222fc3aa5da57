import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { CurvePoint } from '../../../engine/verification/curves.ts';
import type { Finding } from '../../../engine/verification/verify-case.ts';
import { describeRank } from '../../../report/verification/wording.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { AXIS, GRID, TOOLTIP, xTitle, yTitle } from '../../charts/chart-style.ts';
import { useWidth } from '../../charts/use-width.ts';
import { formatNumber, formatPercent } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { pairKinds } from './kinds.ts';

const HEIGHT = 280;

export function ValidationCharts({ finding, method }: { finding: Finding; method: string }): ReactNode {
  return (
    <div className="columns">
      <PairChart
        finding={finding}
        title={t('The case among the validation pairs')}
        caption={`${method}. ${say(describeRank(finding))}`}
        axis={t('Share of the pairs')}
        series={['sameNear', 'differentNear']}
        histogram
      />
      <PairChart
        finding={finding}
        title={t('Tippett plot')}
        caption={`${method}. ${t('The farther apart the curves, the better the method tells one author from two.')}`}
        axis={t('Pairs with at least this ratio')}
        series={['sameAbove', 'differentAbove']}
      />
    </div>
  );
}

interface Props {
  finding: Finding;
  title: string;
  caption: string;
  axis: string;
  series: (keyof CurvePoint)[];
  histogram?: boolean;
}

function PairChart({ finding, title, caption, axis, series, histogram }: Props): ReactNode {
  const [ref, width] = useWidth();
  const { curves } = finding.validation;
  const kinds = pairKinds();
  const ratio = t('log₁₀ likelihood ratio');
  const columns = [
    { label: ratio, value: (point: CurvePoint) => point.log10Ratio, digits: 1 },
    ...series.map((key, i) => ({
      label: kinds[i].label,
      value: (point: CurvePoint) => point[key],
      percent: true,
    })),
  ];
  return (
    <ChartFrame title={title} caption={caption} legend={kinds} table={{ rows: curves, columns }}>
      <div ref={ref} style={{ height: HEIGHT }}>
        <AreaChart data={curves} width={width} height={HEIGHT} title={title} margin={{ top: 22, right: 30 }}>
          <CartesianGrid {...GRID} />
          <XAxis
            {...AXIS}
            {...xTitle(ratio)}
            type="number"
            dataKey="log10Ratio"
            domain={['dataMin', 'dataMax']}
            ticks={curves.map((point) => point.log10Ratio).filter(Number.isInteger)}
            tickFormatter={(log) => formatNumber(log)}
          />
          <YAxis
            {...AXIS}
            {...yTitle(axis)}
            tickFormatter={(share) => formatPercent(share, Math.round(1000 * share) % 10 ? 1 : 0)}
          />
          <Tooltip
            {...TOOLTIP}
            formatter={(share) => formatPercent(Number(share))}
            labelFormatter={(log) => `${ratio} ${formatNumber(Number(log), 1)}`}
          />
          {series.map((key, i) => (
            <Area
              key={key}
              dataKey={key}
              name={kinds[i].label}
              type={histogram ? 'step' : 'linear'}
              stroke={kinds[i].colour}
              strokeWidth={histogram ? 1.5 : 2.5}
              fill={kinds[i].colour}
              fillOpacity={histogram ? 0.25 : 0}
              isAnimationActive={false}
            />
          ))}
          <ReferenceLine
            x={finding.log10Ratio}
            stroke="var(--ink)"
            strokeWidth={1.5}
            label={{ value: t('This case'), position: 'top', fill: 'var(--ink)' }}
          />
        </AreaChart>
      </div>
    </ChartFrame>
  );
}
