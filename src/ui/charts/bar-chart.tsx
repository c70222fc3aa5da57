import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { wrap } from './place-labels.ts';
import { Plot, type Axis, type Guide, type Scales } from './plot.tsx';
import { useWidening } from './print.ts';
import { Stage } from './stage.tsx';
import { textWidth } from './text-width.ts';

export interface Bar {
  name: string;
  value: number;
  colour: string;
  /** The value in words, for the tooltip and to stand above the bar. */
  text: string;
  interval?: [number, number];
  onClick?(): void;
}

interface BarChartProps {
  label: string;
  bars: readonly Bar[];
  axis: Axis;
  guides?: Guide[];
  /** Sets each name and value above its bar, where a long name has the chart's whole width. */
  namesAbove?: boolean;
}

const SIZE = 14;
const LINE = 17;
const WIDEST_NAME = 210;
const NARROWEST_PLOT = 200;
const AXIS_ROOM = 70;
const VALUE_ROOM = 48;

/** Named bars, one below another. */
export function BarChart({ label, bars, axis, guides, namesAbove }: BarChartProps): ReactNode {
  const widening = useWidening();
  const widthOf = (text: string): number => widening * textWidth(text, SIZE);
  const lines = bars.map(({ name }) => wrap(name, widening * WIDEST_NAME, widthOf));
  const names = namesAbove ? 12 : 14 + (max(lines.flat(), widthOf) ?? 0);
  const tallest = LINE * (max(lines, ({ length }) => length) ?? 1) + 5;
  const row = namesAbove ? 36 : Math.max(tallest, bars.length > 12 ? 22 : 30);

  const draw = ({ area, x, y }: Scales): ReactNode =>
    bars.map(({ name, value, colour, text, interval, onClick }, i) => {
      const [middle, width] = [y(i + 0.5), Math.max(2, x(value) - area.left)];
      const fitting = SIZE * Math.min(1, (area.width - VALUE_ROOM) / widthOf(name));
      const [from, to] = interval?.map(x) ?? [];
      return (
        <g
          key={i}
          className={onClick && 'item-label'}
          fontSize={SIZE}
          data-tip={`${name}\n${text}`}
          onClick={onClick}
        >
          {namesAbove ? (
            <>
              <text x={area.left + 3} y={middle - 1} fontSize={fitting}>
                {name}
              </text>
              <text x={area.left + area.width - 3} y={middle - 1} fontWeight={600} textAnchor="end">
                {text}
              </text>
            </>
          ) : (
            lines[i].map((line, place, { length }) => (
              <text
                key={place}
                x={area.left - 8}
                y={middle + LINE * (place - (length - 1) / 2)}
                dy="0.33em"
                textAnchor="end"
              >
                {line}
              </text>
            ))
          )}
          <rect
            x={area.left}
            y={middle + (namesAbove ? 4 : -7)}
            width={width}
            height={namesAbove ? 9 : 14}
            rx={2}
            fill={colour}
          />
          {interval && <path className="interval" d={`M${from},${middle - 4}v8m0,-4H${to}m0,-4v8`} />}
        </g>
      );
    });

  return (
    <Stage label={label}>
      {(room) => (
        <Plot
          {...{ label, guides }}
          width={Math.max(room, names + NARROWEST_PLOT)}
          height={row * bars.length + AXIS_ROOM}
          grid="x"
          x={axis}
          y={{ domain: [bars.length, 0], room: names }}
        >
          {draw}
        </Plot>
      )}
    </Stage>
  );
}
