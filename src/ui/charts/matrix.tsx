import { cross, range } from 'd3-array';
import { use, type MouseEvent, type ReactNode } from 'react';
import { authorColour, heatColour, heatTextColour } from '../palette.ts';
import { AuthorRuns } from './author-runs.tsx';
import { CellButtons, type CellPosition } from './cell-buttons.tsx';
import { NameLabel, fullName, widestLabel, type Named } from './name-label.tsx';
import { FALLBACK_WIDENING, IsPrinted, useShown } from './print.ts';
import { Stage } from './stage.tsx';

interface MatrixProps {
  label: string;
  /** The rows, which are the columns too. */
  rows: readonly Named[];
  /** For rows that pool too many things to be named. Each run of one author's rows is marked instead. */
  hidesNames?: boolean;
  /** Of the rows and of the columns. Without them the matrix is symmetric, and on a screen may drop its columns' names. */
  titles?: [string, string];
  /** From 0 to 1, or null for a cell that is left empty. */
  share(cell: CellPosition): number | null;
  /** Bends the scale of shades towards where the shares differ most. */
  exponent: number;
  /** The key to the shades: what they measure, and the words for its strongest and its faintest end. */
  scale: [title: string, strongest: string, faintest: string];
  text(cell: CellPosition): string;
  describe(cell: CellPosition): string;
  onPick(cell: CellPosition, event?: MouseEvent): void;
  /** Makes each filled cell a button, in a group of this name. */
  buttons?: string;
}

/** Cells of one shade are one path, which keeps thousands of them light on the page and in a file. */
const SHADES = 48;
const STRIP = 9;
const RUN_MARK = 12;
const TITLE = 24;
/** A label's line is a little wider than its column. */
const OVERHANG = 4;
const KEY = { width: 240, height: 58 };
const CELL = { narrowest: 4, largest: 64 };
const TALLEST = 760;
const SMALLEST_NUMBER = 9;

/** A square table of shaded cells. Names are never cut, so a matrix that cannot fit scrolls. */
export function Matrix(props: MatrixProps): ReactNode {
  const [rows, isPrinted] = [useShown(props.rows), use(IsPrinted)];
  return <Stage label={props.label}>{(room) => draw({ ...props, rows }, room, isPrinted)}</Stage>;
}

function draw(props: MatrixProps, room: number, isPrinted: boolean): ReactNode {
  const { label, rows, hidesNames, titles, share, describe, onPick, buttons } = props;
  const size = rows.length;
  const { fontSize, left, top, height, width, namesColumns, areLevel } = layOut(props, room, isPrinted);
  const heatOf = (part: number): number => 0.04 + 0.96 * part ** props.exponent;
  const shadeOf = (step: number): string => heatColour(heatOf(step / (SHADES - 1)));
  const filled = cross(range(size), range(size), (row, column) => ({ row, column })).filter(
    (cell) => share(cell) !== null,
  );
  const paths = range(SHADES).map(() => '');
  for (const cell of filled)
    paths[Math.round((SHADES - 1) * share(cell)!)] += `M${cell.column},${cell.row}h1v1h-1z`;
  const rules = range(size + 1).map(
    (i) => `M0,${i * height}h${size * width}M${i * width},0v${size * height}`,
  );

  const pointedAt = ({ clientX, clientY, currentTarget }: MouseEvent): CellPosition => {
    const { x, y } = currentTarget.getBoundingClientRect();
    const within = (offset: number): number => Math.max(0, Math.min(size - 1, Math.floor(offset)));
    return { row: within((clientY - y) / height), column: within((clientX - x) / width) };
  };
  const texts = width >= 2 * SMALLEST_NUMBER ? filled.map(props.text) : [];
  const numberSize = Math.min(15, width / 2, (1.6 * width) / Math.max(...texts.map(({ length }) => length)));

  return (
    <svg
      width={Math.max(left + size * width, KEY.width) + OVERHANG}
      height={top + size * height + KEY.height}
      fontSize={fontSize}
      aria-label={label}
    >
      {titles && (
        <g textAnchor="middle" fontSize={13} fontWeight={600}>
          <text transform={`translate(13,${top + (size * height) / 2}) rotate(-90)`}>{titles[0]}</text>
          <text x={left + Math.max(0, Math.min(size * width, room - left)) / 2} y={13}>
            {titles[1]}
          </text>
        </g>
      )}
      <g transform={`translate(${left},${top})`}>
        <g
          className="heat-cells"
          transform={`scale(${width},${height})`}
          shapeRendering="crispEdges"
          onPointerMove={(event) => event.currentTarget.setAttribute('data-tip', describe(pointedAt(event)))}
          onClick={(event) => onPick(pointedAt(event), event)}
        >
          {paths.map((d, step) => d && <path key={step} d={d} fill={shadeOf(step)} />)}
        </g>
        {filled.length < size * size && (
          <path d={rules.join('')} stroke="var(--line)" strokeWidth={width > 16 ? 1 : 0.5} />
        )}
        {rows.map((row, i) => {
          const [x, y] = [i * width, i * height];
          return (
            <g key={i} data-tip={fullName(row)}>
              <path
                d={`M${-STRIP},${y}h${STRIP - 3}v${height}h${3 - STRIP}zM${x},${-STRIP}h${width}v${STRIP - 3}h${-width}z`}
                fill={authorColour(row.author)}
              />
              {!hidesNames && <NameLabel of={row} x={-STRIP - 4} y={y + height / 2} textAnchor="end" />}
              {namesColumns && (
                <NameLabel
                  of={row}
                  textAnchor={areLevel ? 'middle' : 'start'}
                  transform={`translate(${x + width / 2},${-STRIP - (areLevel ? 10 : 4)}) rotate(${areLevel ? 0 : -90})`}
                />
              )}
              {row.isSelected && (
                <rect className="outline selected" y={y} width={size * width - 1} height={height} />
              )}
            </g>
          );
        })}
        {hidesNames && <AuthorRuns {...{ rows, width, height }} offset={STRIP + RUN_MARK / 2} />}
        <g textAnchor="middle" fontSize={numberSize} pointerEvents="none" aria-hidden="true">
          {numberSize >= SMALLEST_NUMBER &&
            texts.map((text, i) => (
              <text
                key={i}
                x={(filled[i].column + 0.5) * width}
                y={(filled[i].row + 0.5) * height}
                dy="0.33em"
                fill={heatTextColour(heatOf(share(filled[i])!))}
              >
                {text}
              </text>
            ))}
        </g>
        {buttons && <CellButtons label={buttons} cells={filled} {...{ width, height, describe, onPick }} />}
      </g>
      <g
        transform={`translate(${Math.max(0, Math.min(left, left + size * width - KEY.width))},${top + size * height + 14})`}
        fontSize={12}
        shapeRendering="crispEdges"
      >
        <text y={9}>{props.scale[0]}</text>
        {range(SHADES).map((i) => (
          <rect
            key={i}
            x={(i * KEY.width) / SHADES}
            y={15}
            width={KEY.width / SHADES}
            height={10}
            fill={shadeOf(SHADES - 1 - i)}
          />
        ))}
        {props.scale.slice(1).map((end, i) => (
          <text key={i} x={i * KEY.width} y={39} textAnchor={i ? 'end' : 'start'} fill="var(--muted)">
            {end}
          </text>
        ))}
      </g>
    </svg>
  );
}

/** Where the cells begin, and the size of one. */
type MatrixLayout = Record<'left' | 'top' | 'width' | 'height' | 'fontSize', number> &
  Record<'namesColumns' | 'areLevel', boolean>;

function layOut({ rows, hidesNames, titles }: MatrixProps, room: number, isPrinted: boolean): MatrixLayout {
  const size = rows.length;
  const fontSize = size > 50 ? 10.5 : 12.5;
  const named = hidesNames ? rows.map(({ author }) => ({ author, name: author ?? '' })) : rows;
  const names = Math.ceil((isPrinted ? FALLBACK_WIDENING : 1) * widestLabel(named, fontSize)) + 4;
  const margin = STRIP + (titles ? TITLE : 0) + (hidesNames ? RUN_MARK : 0);
  const left = margin + names;
  // A narrow screen scrolls before a small table of counts loses its numbers.
  const lowest = hidesNames ? 2 : titles && size <= 30 ? 26 : size > 50 ? 11 : isPrinted ? 13 : 15;
  const fitting = Math.floor((room - left - OVERHANG) / size);
  const height = Math.max(lowest, Math.min(CELL.largest, fitting, Math.floor(TALLEST / size)));
  const width = !titles && !isPrinted && fitting >= CELL.narrowest ? Math.min(height, fitting) : height;
  const namesColumns = !hidesNames && width >= lowest;
  const areLevel = names <= width + 4;
  const top = margin + (namesColumns ? (areLevel ? fontSize + 8 : names) : 0);
  return { fontSize, left, top, width, height, namesColumns, areLevel };
}
