import type { MouseEvent, ReactNode } from 'react';
import { placeLabels, wrap, type Box, type Spot } from './place-labels.ts';
import { textWidth } from './text-width.ts';

export interface PlotLabel extends Spot {
  /** Which of the marks it names. */
  own: number[];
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
  marks,
  bounds,
}: {
  labels: PlotLabel[];
  marks: Spot[];
  bounds: Box;
}): ReactNode {
  const wishes = labels.map((label) => {
    const widthOf = (text: string): number => textWidth(text, SIZE) * (label.strong ? BOLD_WIDENING : 1) + 2;
    const lines = wrap(label.text, Math.min(WIDEST, bounds.width), widthOf);
    return { ...label, lines, width: Math.max(...lines.map(widthOf)), height: LINE * lines.length };
  });
  const boxes = placeLabels(wishes, marks, bounds);
  return (
    <g className="plot-labels" pointerEvents="none" fontSize={SIZE} textAnchor="middle">
      {wishes.map(({ x, y, lines, colour, strong, onClick }, i) => {
        const box = boxes[i];
        if (!box) return null;
        return (
          <g key={i} className={onClick && 'item-label'} onClick={onClick}>
            {box.leader && <path d={`M${x},${y}L${box.leader}`} />}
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
