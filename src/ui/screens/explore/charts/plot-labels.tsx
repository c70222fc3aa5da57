import type { MouseEvent, ReactNode } from 'react';
import { textWidth } from '../../../charts/text-width.ts';
import { placeLabels, wrap, type Box } from './place-labels.ts';
import type { Geometry } from './point-plot.tsx';

export interface Label {
  x: number;
  y: number;
  radius: number;
  text: string;
  colour: string;
  strong?: boolean;
  onClick?(event: MouseEvent): void;
}

const SIZE = 12;
const LINE = 15;
const WIDEST = 190;
const BOLD_WIDENING = 1.08;

/** Draws as many of the labels as have room, the first ones first. */
export function PlotLabels({
  labels,
  obstacles,
  bounds,
}: {
  labels: Label[];
  obstacles: Box[];
  bounds: Box;
}): ReactNode {
  const wishes = labels.map((label) => {
    const widthOf = (text: string): number => textWidth(text, SIZE) * (label.strong ? BOLD_WIDENING : 1) + 2;
    const lines = wrap(label.text, Math.min(WIDEST, bounds.width), widthOf);
    return { ...label, lines, width: Math.max(...lines.map(widthOf)), height: LINE * lines.length };
  });
  const boxes = placeLabels(wishes, obstacles, bounds);
  return (
    <g className="plot-labels" fontSize={SIZE} textAnchor="middle">
      {wishes.map(({ x, y, lines, colour, strong, onClick }, i) => {
        const box = boxes[i];
        if (!box) return null;
        const x2 = Math.max(box.left, Math.min(x, box.left + box.width));
        const y2 = Math.max(box.top + 2, Math.min(y, box.top + box.height - 2));
        return (
          <g key={i} className={onClick && 'item-label'} onClick={onClick}>
            {box.needsLeader && <line x1={x} y1={y} x2={x2} y2={y2} />}
            {lines.map((line, row) => (
              <text
                key={row}
                x={box.left + box.width / 2}
                y={box.top + LINE * row + 11.5}
                fill={colour}
                fontWeight={strong ? 650 : 400}
              >
                {line}
              </text>
            ))}
          </g>
        );
      })}
    </g>
  );
}

export function marksAsObstacles({ places, radius }: Geometry): Box[] {
  return places.map(([x, y]) => ({
    left: x - radius,
    top: y - radius,
    width: 2 * radius,
    height: 2 * radius,
  }));
}
