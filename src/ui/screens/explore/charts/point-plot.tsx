import { useState, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import { CartesianGrid, Scatter, ScatterChart, XAxis, YAxis, ZIndexLayer } from 'recharts';
import { AXIS, GRID, xTitle, yTitle } from '../../../charts/chart-style.ts';
import { textWidth } from '../../../charts/text-width.ts';
import { formatNumber } from '../../../format.ts';
import type { Box } from './place-labels.ts';
import { Stage } from './stage.tsx';
import { paddedRange, ticksBetween } from './ticks.ts';

export interface Point {
  x: number;
  y: number;
  colour: string;
  tip: string;
  /** Drawn as a diamond. */
  isUnknown?: boolean;
  isSelected?: boolean;
  /** In a crowd, what is not selected recedes. */
  isFaded?: boolean;
  onClick?(event: MouseEvent): void;
}

/** Where the points are on the page, for what is drawn under and over them. */
export interface Geometry {
  area: Box;
  radius: number;
  place(x: number, y: number): [number, number];
  places: [number, number][];
}

export interface PlotProps {
  label: string;
  /** Across and up. Without them the plot has no axes. */
  titles?: [string, string];
  /** Names the whole numbers of the upright axis, from 0 downwards. */
  rows?: string[];
  height(width: number): number;
}

interface Props extends PlotProps {
  points: Point[];
  showsOrigin?: boolean;
  under?(geometry: Geometry): ReactNode;
  over?(geometry: Geometry): ReactNode;
  onBrush?(indices: number[], event: MouseEvent): void;
}

const MARGIN = 8;
const NARROWEST_AREA = 160;

export function PointPlot(props: Props): ReactNode {
  return <Stage label={props.label}>{(width) => <Plot {...props} room={width} />}</Stage>;
}

function Plot({
  label,
  points,
  titles,
  rows,
  under,
  over,
  onBrush,
  room,
  ...props
}: Props & { room: number }): ReactNode {
  const across = titles && xTitle(titles[0]);
  const up = rows
    ? { width: 16 + Math.max(...rows.map((row) => textWidth(row))) }
    : titles && yTitle(titles[1]);
  const left = MARGIN + (up?.width ?? 0);
  const [width, height] = [Math.max(room, left + NARROWEST_AREA), props.height(room)];
  const area = {
    left,
    top: MARGIN,
    width: width - left - MARGIN,
    height: height - 2 * MARGIN - (across?.height ?? 0),
  };

  const spanned = props.showsOrigin ? [...points, { x: 0, y: 0 }] : points;
  const xRange = paddedRange(
    spanned.map(({ x }) => x),
    0.03 + 24 / area.width,
  );
  const yRange = rows
    ? [0.4 - rows.length, 0.6]
    : paddedRange(
        spanned.map(({ y }) => y),
        0.02 + 20 / area.height,
      );
  const place = (x: number, y: number): [number, number] => [
    area.left + (area.width * (x - xRange[0])) / (xRange[1] - xRange[0]),
    area.top + (area.height * (yRange[1] - y)) / (yRange[1] - yRange[0]),
  ];
  const radius = Math.max(2.2, Math.min(5.5, Math.sqrt((area.width * area.height) / points.length) / 7));
  const geometry = { area, radius, place, places: points.map(({ x, y }) => place(x, y)) };
  const axis = { ...AXIS, type: 'number', hide: !titles, interval: 0, allowDataOverflow: true } as const;

  return (
    <ScatterChart
      width={width}
      height={height}
      title={label}
      accessibilityLayer={false}
      margin={{ top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN }}
    >
      {titles && <CartesianGrid {...GRID} strokeOpacity={0.6} syncWithTicks />}
      <XAxis
        {...axis}
        {...across}
        dataKey="x"
        domain={xRange}
        ticks={ticksBetween(...xRange, area.width / 95)}
        tickFormatter={(value) => formatNumber(value)}
      />
      <YAxis
        {...axis}
        {...up}
        dataKey="y"
        domain={yRange}
        ticks={rows?.map((_, row) => 0 - row) ?? ticksBetween(yRange[0], yRange[1], area.height / 75)}
        tickFormatter={(value) => rows?.[0 - value].replaceAll(' ', '\u00a0') ?? formatNumber(value)}
      />
      {onBrush && <Brush {...geometry} onBrush={onBrush} />}
      <g pointerEvents="none">{under?.(geometry)}</g>
      <Scatter
        data={points.map(({ x, y }, index) => ({ x, y, index }))}
        isAnimationActive={false}
        shape={({ payload }) => (
          <Mark {...points[payload.index]} at={geometry.places[payload.index]} radius={radius} />
        )}
      />
      <ZIndexLayer zIndex={2000}>
        <g pointerEvents="none">{over?.(geometry)}</g>
      </ZIndexLayer>
    </ScatterChart>
  );
}

function Mark({
  at,
  radius,
  colour,
  tip,
  isUnknown,
  isSelected,
  isFaded,
  onClick,
}: Point & { at?: [number, number]; radius: number }): ReactNode {
  if (!at) return null;
  const [x, y] = at;
  const size = radius + (isSelected ? 1.5 : 0);
  const shared = {
    className: isSelected ? 'mark selected' : isFaded ? 'mark faded' : 'mark',
    fill: colour,
    'data-tip': tip,
    onClick,
  };
  if (!isUnknown) return <circle {...shared} cx={x} cy={y} r={size} />;
  const half = 1.3 * size;
  return <path {...shared} d={`M${x},${y - half}l${half},${half} ${-half},${half} ${-half},${-half}z`} />;
}

/** Dragging over the plot's empty parts selects the points in the rectangle. */
function Brush({ area, places, onBrush }: Geometry & Required<Pick<Props, 'onBrush'>>): ReactNode {
  const [corners, setCorners] = useState<DOMPoint[] | null>(null);
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent<SVGRectElement>): DOMPoint =>
    new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse());
  const [from, to] = corners ?? [];
  const box = corners && {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(from.x - to.x),
    height: Math.abs(from.y - to.y),
  };
  const finish = (event: PointerEvent): void => {
    if (!box) return;
    const holds = ([x, y]: number[]): boolean =>
      x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
    onBrush(
      places.flatMap((at, i) => (holds(at) ? [i] : [])),
      event,
    );
    setCorners(null);
  };
  return (
    <>
      <rect
        className="brush-area"
        x={area.left}
        y={area.top}
        width={area.width}
        height={area.height}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setCorners([pointOf(event), pointOf(event)]);
        }}
        onPointerMove={(event) => corners && setCorners([from, pointOf(event)])}
        onPointerUp={finish}
        onPointerCancel={() => setCorners(null)}
      />
      {box && <rect className="brush" {...box} />}
    </>
  );
}
