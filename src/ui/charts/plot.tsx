import { extent } from 'd3-array';
import { scaleLinear, scaleLog } from 'd3-scale';
import type { ReactNode } from 'react';
import { CartesianGrid, ComposedChart, XAxis, YAxis, ZIndexLayer } from 'recharts';
import { formatNumber, formatPercent } from '../format.ts';
import type { Box } from './place-labels.ts';

export interface Axis {
  /** An axis without a title or ticks of its own is not drawn. */
  title?: string;
  domain: [number, number];
  ticks?: number[];
  format?(value: number): string;
  isLog?: boolean;
  /** What the upright axis takes of the width, if it is not the usual. */
  room?: number;
}

/** A line across the plot, at a value of one axis. */
export type Guide = { label?: string } & ({ x: number; y?: never } | { x?: never; y: number });

/** Where values are on the page. */
export interface Scales {
  area: Box;
  x(value: number): number;
  y(value: number): number;
}

interface PlotProps {
  label: string;
  width: number;
  height: number;
  x: Axis;
  y: Axis;
  /** Free room above the plot. */
  top?: number;
  grid?: 'x' | 'y' | 'both' | 'none';
  guides?: Guide[];
  /** The rows that Recharts' series read, each with its `x`. */
  data?: { x: number }[];
  series?: ReactNode;
  /** What is drawn over the series. */
  children(scales: Scales): ReactNode;
}

const ROOM = { x: 46, y: 68, edge: 8, lastTick: 22, guideLabel: 24 };
const TICK_SPACING = { x: 95, y: 70 };
const AXIS = {
  type: 'number',
  stroke: 'var(--edge)',
  tick: { fill: 'var(--muted)' },
  allowDataOverflow: true,
} as const;

/** The axes, grid and guides under every chart of numbers. */
export function Plot({
  label,
  width,
  height,
  x,
  y,
  grid = 'both',
  guides = [],
  children,
  ...props
}: PlotProps): ReactNode {
  const [hasX, hasY] = [x, y].map(({ title, ticks }) => Boolean(title || ticks));
  const top = props.top ?? (guides.some((guide) => guide.label && !guide.y) ? ROOM.guideLabel : ROOM.edge);
  const left = y.room ?? (hasY ? ROOM.y : ROOM.edge);
  const [right, bottom] = hasX ? [ROOM.lastTick, ROOM.x] : [ROOM.edge, ROOM.edge];
  const area = { left, top, width: width - left - right, height: height - top - bottom };
  const scales = {
    area,
    x: (x.isLog ? scaleLog : scaleLinear)<number>()
      .domain(x.domain)
      .range([left, left + area.width]),
    y: scaleLinear(y.domain, [top + area.height, top]),
  };
  const axisProps = ({ domain, format = formatNumber }: Axis): object => ({
    ...AXIS,
    domain,
    tickFormatter: (value: number) => format(value),
  });

  return (
    <ComposedChart
      {...{ width, height }}
      data={props.data}
      title={label}
      accessibilityLayer={false}
      margin={{ top, right, bottom: hasX ? 0 : bottom, left: hasY ? 0 : left }}
    >
      {hasX && grid !== 'none' && (
        <CartesianGrid stroke="var(--line)" vertical={grid !== 'y'} horizontal={grid !== 'x'} syncWithTicks />
      )}
      <XAxis
        {...axisProps(x)}
        dataKey="x"
        hide={!hasX}
        height={bottom}
        scale={x.isLog ? 'log' : 'linear'}
        ticks={x.ticks ?? scales.x.ticks(Math.max(2, area.width / TICK_SPACING.x))}
        label={{ value: x.title, position: 'insideBottom', offset: 2, fill: 'var(--ink)' }}
      />
      <YAxis
        {...axisProps(y)}
        hide={!hasY}
        width={left}
        interval={0}
        ticks={y.ticks ?? scales.y.ticks(Math.max(2, area.height / TICK_SPACING.y))}
        label={{
          value: y.title,
          position: 'insideLeft',
          angle: -90,
          textAnchor: 'middle',
          offset: 8,
          fill: 'var(--ink)',
        }}
      />
      {props.series}
      <ZIndexLayer zIndex={2000}>
        {children(scales)}
        {guides.map((guide, i) => (
          <GuideLine key={i} guide={guide} scales={scales} />
        ))}
      </ZIndexLayer>
    </ComposedChart>
  );
}

export function shareAxis(title: string): Axis {
  return {
    title,
    domain: [0, 1],
    ticks: [0, 0.25, 0.5, 0.75, 1],
    format: (share) => formatPercent(share, 0),
  };
}

/** The span of the values, with `margin` of it added at each end. Equal values get some room too. */
export function paddedDomain(values: readonly number[], margin: number): [number, number] {
  const [min = 0, max = 0] = extent(values);
  const room = max - min > 1e-9 * Math.abs(max) ? margin * (max - min) : Math.abs(max) / 10 || 1;
  return [min - room, max + room];
}

function GuideLine({ guide, scales: { area, x, y } }: { guide: Guide; scales: Scales }): ReactNode {
  const [d, label] =
    guide.x === undefined
      ? [
          `M${area.left},${y(guide.y)}h${area.width}`,
          { x: area.left + area.width - 4, y: y(guide.y) - 5, textAnchor: 'end' as const },
        ]
      : [
          `M${x(guide.x)},${area.top}v${area.height}`,
          { x: x(guide.x), y: area.top - 7, textAnchor: 'middle' as const },
        ];
  return (
    <>
      <path className="guide" d={d} />
      {guide.label && <text {...label}>{guide.label}</text>}
    </>
  );
}
