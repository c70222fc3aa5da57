import { minIndex } from 'd3-array';
import { useState, type KeyboardEvent, type ReactNode } from 'react';

export interface CellPosition {
  row: number;
  column: number;
}

interface CellButtonsProps {
  label: string;
  /** In reading order. */
  cells: CellPosition[];
  width: number;
  height: number;
  describe(cell: CellPosition): string;
  onPick(cell: CellPosition): void;
}

/** A matrix's cells as one stop for Tab, among which the arrow keys move. */
export function CellButtons({ label, cells, width, height, describe, onPick }: CellButtonsProps): ReactNode {
  const [last, setLast] = useState(0);
  const focused = Math.min(last, cells.length - 1);
  const onKeyDown = (event: KeyboardEvent<SVGGElement>): void => {
    const next = step(cells, focused, event.key);
    if (event.key === 'Enter' || event.key === ' ') onPick(cells[focused]);
    else if (next !== undefined) (event.currentTarget.children[next] as SVGElement).focus();
    else return;
    event.preventDefault();
  };
  return (
    <g role="toolbar" aria-label={label} className="cell-buttons" onKeyDown={onKeyDown}>
      {cells.map((cell, i) => (
        <rect
          key={i}
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- SVG has no button
          role="button"
          aria-label={describe(cell)}
          data-tip={describe(cell)}
          tabIndex={i === focused ? 0 : -1}
          {...{ x: cell.column * width, y: cell.row * height, width, height }}
          onFocus={() => setLast(i)}
          onClick={() => onPick(cell)}
        />
      ))}
    </g>
  );
}

/** Left and right go in reading order, which reaches every cell. */
function step(cells: CellPosition[], from: number, key: string): number | undefined {
  const { row, column } = cells[from];
  const nearestIn = (other = cells[from]): number =>
    minIndex(cells, (cell) => (cell.row === other.row ? Math.abs(cell.column - column) : Infinity));
  if (key === 'ArrowLeft') return Math.max(0, from - 1);
  if (key === 'ArrowRight') return Math.min(cells.length - 1, from + 1);
  if (key === 'ArrowUp') return nearestIn(cells.findLast((cell) => cell.row < row));
  if (key === 'ArrowDown') return nearestIn(cells.find((cell) => cell.row > row));
  return key === 'Home' ? 0 : key === 'End' ? cells.length - 1 : undefined;
}
