import type { MouseEvent, ReactNode } from 'react';
import type { Item } from '../../../../engine/exploration/items.ts';
import type { HeatMapView } from '../../../../engine/exploration/views/heat-map.ts';
import { formatNumber } from '../../../format.ts';
import { t } from '../../../i18n.ts';
import { authorColour, heatColour, heatTextColour } from '../../../palette.ts';
import { describeItem } from '../describe.ts';
import { isAdding, select, useIsSelected } from '../selection.ts';
import { ItemLabel, widestLabel } from './item-label.tsx';
import { Stage } from './stage.tsx';

/** Cells of one shade are one path, which keeps thousands of them light on the page and in a file. */
const SHADES = 48;
const STRIP = 9;
const KEY = { width: 240, height: 58 };
const CELL = { labelled: 11, numbered: 40, largest: 58 };

export function HeatChart(props: { view: HeatMapView; label: string; scale: string }): ReactNode {
  return <Stage label={props.label}>{(room) => <Grid {...props} room={room} />}</Stage>;
}

function Grid({
  view,
  label,
  scale,
  room,
}: {
  view: HeatMapView;
  label: string;
  scale: string;
  room: number;
}): ReactNode {
  const { items, cells, lowest, highest } = view;
  const isSelected = useIsSelected();
  const rows = view.rows.map((row) => row.map((i) => items[i]));
  const size = rows.length;
  const isLabelled = size === items.length;
  const fontSize = size > 50 ? 10.5 : 12.5;
  const edge = STRIP + (isLabelled ? widestLabel(items, fontSize) + 4 : 0);
  const cell = Math.max(
    isLabelled ? CELL.labelled + Number(size <= 50) * 4 : 2,
    Math.min(CELL.largest, Math.floor(Math.min(room - edge, 860) / size)),
  );
  const nearness = (distance: number): number =>
    highest > lowest ? Math.min(1, (highest - distance) / (highest - lowest)) : 1;

  const paths = Array.from({ length: SHADES }, () => '');
  cells.forEach((distance, i) => {
    paths[Math.round((SHADES - 1) * nearness(distance))] += `M${i % size},${Math.floor(i / size)}h1v1h-1z`;
  });
  const pointedAt = ({ clientX, clientY, currentTarget }: MouseEvent): number[] => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [clientY - top, clientX - left].map((offset) =>
      Math.max(0, Math.min(size - 1, Math.floor(offset / cell))),
    );
  };
  const describeCell = ([down, across]: number[]): string =>
    [describeRow(rows[down]), describeRow(rows[across]), formatNumber(cells[down * size + across])].join(
      '\n',
    );

  return (
    <svg
      width={edge + Math.max(size * cell, KEY.width)}
      height={edge + size * cell + KEY.height}
      fontSize={fontSize}
      aria-label={label}
    >
      <g
        className="heat-cells"
        transform={`translate(${edge},${edge}) scale(${cell})`}
        shapeRendering="crispEdges"
        onPointerMove={(event) =>
          event.currentTarget.setAttribute('data-tip', describeCell(pointedAt(event)))
        }
        onClick={(event) =>
          select(
            pointedAt(event).flatMap((row) => rows[row]),
            isAdding(event),
          )
        }
      >
        {paths.map((d, shade) => d && <path key={shade} d={d} fill={shadeOf(shade / (SHADES - 1))} />)}
      </g>
      {rows.map((row, i) => {
        const [start, middle] = [edge + i * cell, edge + (i + 0.5) * cell];
        const colour = authorColour(commonestAuthor(row));
        const shared = { item: row[0], isSelected: row.some(isSelected) };
        return (
          <g key={i} data-tip={describeRow(row)}>
            <path
              d={`M${edge - STRIP},${start}h${STRIP - 3}v${cell}h${3 - STRIP}zM${start},${edge - STRIP}h${cell}v${STRIP - 3}h${-cell}z`}
              fill={colour}
            />
            {isLabelled && <ItemLabel {...shared} x={edge - STRIP - 4} y={middle} textAnchor="end" />}
            {isLabelled && (
              <ItemLabel {...shared} transform={`translate(${middle},${edge - STRIP - 4}) rotate(-90)`} />
            )}
            {shared.isSelected && (
              <rect className="heat-selected" x={edge} y={start} width={size * cell - 1} height={cell} />
            )}
          </g>
        );
      })}
      {cell >= CELL.numbered && (
        <g textAnchor="middle" fontSize={11.5} pointerEvents="none">
          {Array.from(cells, (distance, i) => (
            <text
              key={i}
              x={edge + ((i % size) + 0.5) * cell}
              y={edge + (Math.floor(i / size) + 0.5) * cell + 4}
              fill={heatTextColour(nearness(distance))}
            >
              {formatNumber(distance, highest >= 100 ? 0 : highest >= 0.1 ? 2 : 3)}
            </text>
          ))}
        </g>
      )}
      <Key {...{ lowest, highest, scale }} x={edge} y={edge + size * cell + 14} />
    </svg>
  );
}

function Key({
  x,
  y,
  lowest,
  highest,
  scale,
}: Record<'x' | 'y' | 'lowest' | 'highest', number> & { scale: string }): ReactNode {
  const step = KEY.width / SHADES;
  return (
    <g transform={`translate(${x},${y})`} fontSize={12} shapeRendering="crispEdges">
      <text y={9}>{scale}</text>
      {Array.from({ length: SHADES }, (_, i) => (
        <rect key={i} x={i * step} y={15} width={step} height={10} fill={shadeOf(1 - i / (SHADES - 1))} />
      ))}
      <text y={39} fill="var(--muted)">
        {t('{{distance}} (near)', { distance: lowest })}
      </text>
      <text x={KEY.width} y={39} textAnchor="end" fill="var(--muted)">
        {t('{{distance}} (far)', { distance: highest })}
      </text>
    </g>
  );
}

function shadeOf(nearness: number): string {
  return heatColour(0.03 + 0.97 * nearness);
}

function describeRow(row: Item[]): string {
  return row.length === 1
    ? describeItem(row[0])
    : t('{{name}} and {{others}} more', { name: describeItem(row[0]), others: row.length - 1 });
}

function commonestAuthor(row: Item[]): string | null {
  const share = ({ author }: Item): number => row.filter((item) => item.author === author).length;
  return row.reduce((best, item) => (share(item) > share(best) ? item : best)).author;
}
