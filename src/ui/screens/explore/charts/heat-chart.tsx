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
/** A label's line is a little wider than its column. */
const OVERHANG = 4;
const KEY = { width: 240, height: 58 };
const CELL = { narrowest: 4, labelled: 11, numbered: 40, largest: 58 };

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
    Math.min(CELL.largest, Math.floor(Math.min(room - edge - OVERHANG, 860) / size)),
  );
  // Columns repeat the order of the rows, so where room is short they narrow and lose their names.
  const fitting = Math.floor((room - edge - OVERHANG) / size);
  const column = fitting >= CELL.narrowest ? Math.min(cell, fitting) : cell;
  const namesColumns = isLabelled && column >= CELL.labelled + Number(size <= 50) * 4;
  const top = namesColumns ? edge : STRIP;
  const nearness = (distance: number): number =>
    highest > lowest ? Math.min(1, (highest - distance) / (highest - lowest)) : 1;

  const paths = Array.from({ length: SHADES }, () => '');
  cells.forEach((distance, i) => {
    paths[Math.round((SHADES - 1) * nearness(distance))] += `M${i % size},${Math.floor(i / size)}h1v1h-1z`;
  });
  const pointedAt = ({ clientX, clientY, currentTarget }: MouseEvent): number[] => {
    const { x, y } = currentTarget.getBoundingClientRect();
    return [(clientY - y) / cell, (clientX - x) / column].map((offset) =>
      Math.max(0, Math.min(size - 1, Math.floor(offset))),
    );
  };
  const describeCell = ([down, across]: number[]): string =>
    [describeRow(rows[down]), describeRow(rows[across]), formatNumber(cells[down * size + across])].join(
      '\n',
    );

  return (
    <svg
      width={Math.max(edge + size * column, KEY.width) + OVERHANG}
      height={top + size * cell + KEY.height}
      fontSize={fontSize}
      aria-label={label}
    >
      <g
        className="heat-cells"
        transform={`translate(${edge},${top}) scale(${column},${cell})`}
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
        const [x, y] = [edge + i * column, top + i * cell];
        const colour = authorColour(commonestAuthor(row));
        const shared = { item: row[0], isSelected: row.some(isSelected) };
        return (
          <g key={i} data-tip={describeRow(row)}>
            <path
              d={`M${edge - STRIP},${y}h${STRIP - 3}v${cell}h${3 - STRIP}zM${x},${top - STRIP}h${column}v${STRIP - 3}h${-column}z`}
              fill={colour}
            />
            {isLabelled && <ItemLabel {...shared} x={edge - STRIP - 4} y={y + cell / 2} textAnchor="end" />}
            {namesColumns && (
              <ItemLabel
                {...shared}
                transform={`translate(${x + column / 2},${top - STRIP - 4}) rotate(-90)`}
              />
            )}
            {shared.isSelected && (
              <rect className="heat-selected" x={edge} y={y} width={size * column - 1} height={cell} />
            )}
          </g>
        );
      })}
      {column >= CELL.numbered && (
        <g textAnchor="middle" fontSize={11.5} pointerEvents="none">
          {Array.from(cells, (distance, i) => (
            <text
              key={i}
              x={edge + ((i % size) + 0.5) * column}
              y={top + (Math.floor(i / size) + 0.5) * cell + 4}
              fill={heatTextColour(heatOf(nearness(distance)))}
            >
              {formatNumber(distance, highest >= 100 ? 0 : highest >= 0.1 ? 2 : 3)}
            </text>
          ))}
        </g>
      )}
      <Key
        {...{ lowest, highest, scale }}
        x={Math.max(0, Math.min(edge, edge + size * column - KEY.width))}
        y={top + size * cell + 14}
      />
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

/** Most distances lie at the far end, so the scale keeps its strong shades for the few near ones. */
function heatOf(nearness: number): number {
  return 0.03 + 0.97 * nearness ** 1.6;
}

function shadeOf(nearness: number): string {
  return heatColour(heatOf(nearness));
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
