import { minIndex } from 'd3-array';
import type { MouseEvent, ReactNode } from 'react';
import { Area } from 'recharts';
import { Plot, type Axis, type Guide, type Scales } from './plot.tsx';
import { Stage } from './stage.tsx';

export interface LineSeries {
  colour: string;
  values: readonly number[];
  /** Shaded about the line. */
  intervals?: readonly ([number, number] | undefined)[];
  isDashed?: boolean;
}

interface LineChartProps {
  label: string;
  xs: readonly number[];
  series: readonly LineSeries[];
  kind?: keyof typeof KINDS;
  x: Axis;
  y: Axis;
  guides?: Guide[];
  height?: number;
  top?: number;
  /** The tooltip for the place in `xs` that is nearest to the pointer. */
  tip(i: number): string;
  onPick?(i: number): void;
  over?(scales: Scales): ReactNode;
}

const KINDS = {
  lines: { type: 'linear', strokeWidth: 2, fillOpacity: 0 },
  histogram: { type: 'step', strokeWidth: 1.5, fillOpacity: 0.25 },
  // The gap between bands keeps them apart without their colours.
  stack: { type: 'monotone', stackId: 'all', stroke: 'var(--surface)', strokeWidth: 0.6, fillOpacity: 0.9 },
} as const;
const STILL = { activeDot: false, isAnimationActive: false };

/** Series of values over shared places. */
export function LineChart({
  xs,
  series,
  kind = 'lines',
  height = 290,
  tip,
  onPick,
  over,
  ...plot
}: LineChartProps): ReactNode {
  const data = xs.map((x, i) => ({ x, i }));
  const areas = series.flatMap(({ colour, values, intervals, isDashed }, key) => [
    intervals && (
      <Area
        key={`band ${key}`}
        {...STILL}
        dataKey={({ i }) => intervals[i]}
        stroke="none"
        fill={colour}
        fillOpacity={0.16}
      />
    ),
    <Area
      key={key}
      {...STILL}
      dataKey={({ i }) => values[i]}
      stroke={colour}
      strokeDasharray={isDashed ? '6 4' : undefined}
      fill={colour}
      dot={kind === 'lines' && { fillOpacity: 1 }}
      {...KINDS[kind]}
    />,
  ]);

  const drawOver = (scales: Scales): ReactNode => {
    const { left, top, ...size } = scales.area;
    const pointedAt = ({ clientX, currentTarget }: MouseEvent): number => {
      const at = left + clientX - currentTarget.getBoundingClientRect().left;
      return minIndex(xs, (x) => Math.abs(scales.x(x) - at));
    };
    return (
      <>
        {over?.(scales)}
        <rect
          className={onPick ? 'plot-area pickable' : 'plot-area'}
          {...{ x: left, y: top, ...size }}
          onPointerMove={(event) => event.currentTarget.setAttribute('data-tip', tip(pointedAt(event)))}
          onClick={(event) => onPick?.(pointedAt(event))}
        />
      </>
    );
  };

  return (
    <Stage label={plot.label}>
      {(width) => (
        <Plot {...plot} {...{ width, height, data }} grid={kind === 'stack' ? 'none' : 'y'} series={areas}>
          {drawOver}
        </Plot>
      )}
    </Stage>
  );
}
