import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, XAxis, YAxis } from 'recharts';
import { AXIS, GRID, xTitle } from '../../../charts/chart-style.ts';
import { textWidth } from '../../../charts/text-width.ts';
import { Stage } from './stage.tsx';
import { ticksBetween } from './ticks.ts';

interface Props {
  label: string;
  bars: { name: string; value: number; tip: string; onClick?(): void }[];
  colour: string;
  /** The end of the scale, so that two charts can share one. */
  most: number;
  title: string;
  format(value: number): string;
}

const ROW = 22;

/** Named bars, one below another. */
export function Bars({ label, bars, colour, most, title, format }: Props): ReactNode {
  const names = 18 + Math.max(0, ...bars.map(({ name }) => textWidth(name, 14)));
  return (
    <Stage label={label}>
      {(room) => (
        <BarChart
          layout="vertical"
          data={bars.map(({ value }, index) => ({ value, index }))}
          width={Math.max(room, names + 160)}
          height={ROW * bars.length + 60}
          title={label}
          accessibilityLayer={false}
          margin={{ top: 4, right: 20, bottom: 4, left: 4 }}
        >
          <CartesianGrid {...GRID} horizontal={false} syncWithTicks />
          <XAxis
            {...AXIS}
            {...xTitle(title)}
            type="number"
            domain={[0, most || 1]}
            ticks={ticksBetween(0, most || 1, (room - names) / 90)}
            tickFormatter={format}
          />
          <YAxis
            {...AXIS}
            type="category"
            dataKey="index"
            width={names}
            interval={0}
            tickLine={false}
            tick={({ x, y, index }) => (
              <text
                className={bars[index]?.onClick && 'item-label'}
                x={x}
                y={y}
                dy="0.33em"
                fontSize={14}
                textAnchor="end"
                onClick={bars[index]?.onClick}
              >
                {bars[index]?.name}
              </text>
            )}
          />
          <Bar
            dataKey="value"
            barSize={14}
            isAnimationActive={false}
            shape={({ x, y, width, height, index }) => (
              <rect
                {...{ x, y, width, height }}
                className={bars[index]?.onClick && 'item-label'}
                rx={2}
                fill={colour}
                data-tip={bars[index]?.tip}
                onClick={bars[index]?.onClick}
              />
            )}
          />
        </BarChart>
      )}
    </Stage>
  );
}
