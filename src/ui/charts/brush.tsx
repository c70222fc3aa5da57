import { useState, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import type { Box } from './place-labels.ts';

interface BrushProps {
  area: Box;
  places: [number, number][];
  onSelect(points: number[], event: MouseEvent): void;
}

/** Dragging over the plot's empty parts selects the points in the rectangle. */
export function Brush({ area, places, onSelect }: BrushProps): ReactNode {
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
    onSelect(
      places.flatMap((at, i) => (holds(at) ? [i] : [])),
      event,
    );
    setCorners(null);
  };
  return (
    <>
      <rect
        className="plot-area"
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
