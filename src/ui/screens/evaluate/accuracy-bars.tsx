import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, ErrorBar, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { Interval } from '../../../engine/selection/intervals.ts';
import { AXIS, GRID, TOOLTIP, xTitle, yTitle } from '../../charts/chart-style.ts';
import { textWidth } from '../../charts/text-width.ts';
import { useWidth } from '../../charts/use-width.ts';
import { formatPercent } from '../../format.ts';
import { t } from '../../i18n.ts';
import { seriesColour } from '../../palette.ts';
import { SHARE_AXIS, chanceLine } from './curve-charts.tsx';

export interface AccuracyBar {
  label: string;
  accuracy: number;
  interval?: Interval;
  colour?: string;
}

const ROW = 30;
const NARROWEST_PLOT = 180;

export function AccuracyBars({
  bars,
  axis,
  chance,
}: {
  bars: AccuracyBar[];
  axis: string;
  chance: number;
}): ReactNode {
  const [ref, width] = useWidth();
  const labelWidth = Math.max(...bars.map(({ label }) => textWidth(label, 14))) + 44;
  const data = bars.map(({ label, accuracy, interval, colour }) => ({
    label,
    accuracy,
    error: interval?.map((bound) => Math.abs(bound - accuracy)),
    fill: colour ?? seriesColour(4),
  }));
  return (
    <div ref={ref} className="chart-scroll">
      <BarChart
        layout="vertical"
        data={data}
        width={Math.max(width, labelWidth + NARROWEST_PLOT)}
        height={Math.max(ROW * bars.length + 76, textWidth(axis) + 76)}
        margin={{ top: 20, right: 20 }}
      >
        <CartesianGrid {...GRID} horizontal={false} />
        <XAxis {...AXIS} {...SHARE_AXIS} {...xTitle(t('Accuracy'))} />
        <YAxis {...AXIS} {...yTitle(axis)} type="category" dataKey="label" width={labelWidth} interval={0} />
        <Tooltip {...TOOLTIP} formatter={(share) => formatPercent(Number(share))} />
        <Bar dataKey="accuracy" name={t('Accuracy')} barSize={16} isAnimationActive={false}>
          <ErrorBar dataKey="error" direction="x" stroke="var(--ink)" width={4} isAnimationActive={false} />
        </Bar>
        <ReferenceLine x={chance} {...chanceLine('top')} />
      </BarChart>
    </div>
  );
}
