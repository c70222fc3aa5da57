import { use, type MouseEvent, type ReactNode } from 'react';
import { placeLabels, wrap, type Box, type Spot } from './place-labels.ts';
import { IsPrinted, useWidening } from './print.ts';
import { textWidth } from './text-width.ts';

export interface PlotLabel extends Spot {
  /** Which of the marks it names. */
  own: number[];
  text: string;
  colour: string;
  strong?: boolean;
  onClick?(event: MouseEvent): void;
}

/** On paper they are set smaller, which makes up for the room that is kept for a wider font. */
const SIZE = { screen: 12, paper: 10.5 };
const LEADING = 1.25;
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
  const widening = useWidening();
  const size = use(IsPrinted) ? SIZE.paper : SIZE.screen;
  const wishes = labels.map((label) => {
    const widthOf = (text: string): number =>
      widening * textWidth(text, size) * (label.strong ? BOLD_WIDENING : 1) + 2;
    const lines = wrap(label.text, Math.min(WIDEST, bounds.width), widthOf);
    return { ...label, lines, width: Math.max(...lines.map(widthOf)), height: LEADING * size * lines.length };
  });
  const boxes = placeLabels(wishes, marks, bounds);
  return (
    <g className="plot-labels" pointerEvents="none" fontSize={size}>
      {wishes.map(({ x, y, lines, colour, strong, onClick }, i) => {
        const box = boxes[i];
        if (!box) return null;
        // Set against the side of its point, it stays there in a narrower font.
        const [textAnchor, across] =
          box.left >= x
            ? (['start', 0] as const)
            : box.left + box.width <= x
              ? (['end', 1] as const)
              : (['middle', 0.5] as const);
        return (
          <g key={i} className={onClick && 'item-label'} onClick={onClick}>
            {box.leader && <path d={`M${x},${y}L${box.leader}`} />}
            {lines.map((line, row) => (
              <text
                key={row}
                x={box.left + 1 + across * (box.width - 2)}
                textAnchor={textAnchor}
                y={box.top + size * (LEADING * row + 0.96)}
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
