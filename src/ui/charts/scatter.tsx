import { group, least, mean, range } from 'd3-array';
import type { MouseEvent, ReactNode } from 'react';
import { inkOf } from '../palette.ts';
import { Brush } from './brush.tsx';
import { drawMark, marksOf, scaleOf, type Grouping, type Mark } from './marks.ts';
import { PlotLabels, type PlotLabel } from './plot-labels.tsx';
import { Plot, paddedDomain, type Axis, type Guide, type Scales } from './plot.tsx';
import { useShown, useWidening } from './print.ts';
import { Stage } from './stage.tsx';
import { textWidth } from './text-width.ts';

export interface Point {
  x: number;
  y: number;
  tip: string;
  /** Stands by the point, where there is room. */
  name?: string;
  /** Is named however crowded the plot. */
  isFeatured?: boolean;
  /** Is named before the others. By default, a point of no group is. */
  isDisputed?: boolean;
  isSelected?: boolean;
  /** In place of its groups' mark. */
  mark?: Mark;
  radius?: number;
  onClick?(event: MouseEvent): void;
}

/** Where the points are on the page, for what is drawn under them. */
export interface Geometry extends Scales {
  radius: number;
  places: [number, number][];
}

export interface ScatterProps {
  label: string;
  points: readonly Point[];
  /** Without a domain an axis spans the points and guides. */
  x?: Partial<Axis>;
  y?: Partial<Axis>;
  /** Names the whole numbers of the upright axis, from 0 downwards. */
  rows?: string[];
  /** `keyOf` gives the frame the key to these. Shapes follow the colours unless they have a field of their own. */
  colourBy?: Grouping;
  shapeBy?: Grouping;
  /** Names each colour group in its middle, to which `spokes` also draws a line from each of its points. */
  centres?: 'names' | 'spokes';
  guides?: Guide[];
  height(width: number): number;
  under?(geometry: Geometry): ReactNode;
  onSelect?(points: number[], event: MouseEvent): void;
}

interface Centre {
  name: string;
  members: number[];
  at: [number, number];
}

/** A plot names its points if each has this many square pixels. Otherwise it names groups and the selection. */
const ROOM_PER_NAME = 3000;
const FEW = 20;
const CROWD = 300;
const NARROWEST_AREA = 180;
const PLAIN: Mark = { colour: 'var(--accent)' };

export function Scatter(given: ScatterProps): ReactNode {
  const props = { ...given, points: useShown(given.points) };
  const widening = useWidening();
  const { label, points, rows, guides = [] } = props;
  const spanned = (axis: 'x' | 'y', size: number): [number, number] =>
    paddedDomain(
      [...points, ...guides].flatMap((point) => point[axis] ?? []),
      0.025 + 26 / size,
    );
  const byRow = rows && {
    domain: [rows.length - 0.4, -0.6] as [number, number],
    ticks: range(rows.length),
    // Recharts breaks a tick's text at its spaces.
    format: (row: number) => rows[row].replaceAll(' ', '\u00a0'),
    room: 24 + widening * Math.max(...rows.map((row) => textWidth(row))),
  };
  return (
    <Stage label={label}>
      {(room) => {
        const [width, height] = [Math.max(room, (byRow?.room ?? 0) + NARROWEST_AREA), props.height(room)];
        const x = { domain: spanned('x', width), ...props.x };
        const y = byRow ?? { domain: spanned('y', height), ...props.y };
        return <Plot {...{ label, width, height, x, y, guides }}>{(scales) => draw(props, scales)}</Plot>;
      }}
    </Stage>
  );
}

function draw(props: ScatterProps, scales: Scales): ReactNode {
  const { points, colourBy, shapeBy, under, onSelect } = props;
  const { area } = scales;
  const places = points.map(({ x, y }): [number, number] => [scales.x(x), scales.y(y)]);
  const radius = Math.max(2.2, Math.min(5.5, Math.sqrt((area.width * area.height) / points.length) / 7));
  const marks = colourBy ? marksOf(colourBy, shapeBy) : points.map(() => PLAIN);
  const isCrowded = points.length > CROWD;
  const fades = isCrowded && points.some(({ isSelected }) => isSelected);
  const centres =
    props.centres && colourBy && !scaleOf(colourBy) ? findCentres(colourBy, points, places) : [];
  const hasSpokes = props.centres === 'spokes' && !isCrowded;

  const groupNames = centres.map(({ name, members, at }): PlotLabel => {
    // Between a group's scattered points, a name that no spokes lead to would seem to be another's.
    const central = least(members, (i) => Math.hypot(places[i][0] - at[0], places[i][1] - at[1]))!;
    const [x, y] = hasSpokes ? at : places[central];
    return {
      x,
      y,
      text: name,
      strong: true,
      own: members,
      group: name,
      radius: hasSpokes ? 0 : radius + 1,
      colour: inkOf(marks[central].colour),
      onClick: (event) => onSelect?.(members, event),
    };
  });
  const nameOf =
    (strong: boolean) =>
    (i: number): PlotLabel => ({
      x: places[i][0],
      y: places[i][1],
      text: points[i].name!,
      strong,
      own: [i],
      group: colourBy?.groups[i],
      radius: radius + 1.5,
      colour: strong || !colourBy ? 'var(--ink)' : inkOf(marks[i].colour),
    });
  const { featured, others } = chooseNamed(props, area.width * area.height);

  return (
    <>
      {onSelect && <Brush {...{ area, places, onSelect }} />}
      <g pointerEvents="none">
        {hasSpokes &&
          centres.map(({ name, members, at }) => (
            <path
              key={name}
              className="spokes"
              stroke={marks[members[0]].colour}
              d={members.map((i) => `M${at}L${places[i]}`).join('')}
            />
          ))}
        {under?.({ ...scales, radius, places })}
      </g>
      {points.map(({ mark, tip, isSelected, onClick, ...point }, i) => (
        <path
          key={i}
          {...drawMark(mark ?? marks[i], places[i], (point.radius ?? radius) + (isSelected ? 1.5 : 0))}
          className={isSelected ? 'mark selected' : fades ? 'mark faded' : 'mark'}
          data-tip={tip}
          onClick={onClick}
        />
      ))}
      <PlotLabels
        labels={[...featured.map(nameOf(true)), ...groupNames, ...others.map(nameOf(false))]}
        marks={isCrowded ? [] : places.map(([x, y], i) => ({ x, y, radius, group: colourBy?.groups[i] }))}
        bounds={area}
      />
    </>
  );
}

function chooseNamed(
  { points, rows, colourBy }: ScatterProps,
  room: number,
): Record<'featured' | 'others', number[]> {
  const namesSelected = points.filter(({ isSelected }) => isSelected).length <= FEW;
  // A few disputed texts are what the plot was drawn to place.
  const ungrouped = rows
    ? []
    : range(points.length).filter((i) => points[i].isDisputed ?? colourBy?.groups[i] === null);
  const disputed = new Set(ungrouped.length <= FEW && ungrouped.length < points.length ? ungrouped : []);
  const isFeatured = (i: number): unknown =>
    points[i].isFeatured || disputed.has(i) || (namesSelected && points[i].isSelected);
  const hasRoom = room >= ROOM_PER_NAME * points.length || points.length <= FEW || !colourBy;
  const standsForGroup = (i: number): boolean =>
    points[i].name === colourBy?.groups[i] && points.length <= CROWD;
  const named = range(points.length).filter((i) => points[i].name);
  return {
    featured: named.filter(isFeatured),
    others: named.filter((i) => !rows && !isFeatured(i) && (hasRoom || standsForGroup(i))),
  };
}

/** The groups that no point is named for, each in the middle of its points. */
function findCentres({ groups }: Grouping, points: readonly Point[], places: [number, number][]): Centre[] {
  const members = group(range(points.length), (i) => groups[i]);
  members.delete(null);
  return [...members]
    .filter(([name, own]) => members.size > 1 && own.some((i) => points[i].name !== name))
    .map(([name, own]) => ({
      name: name!,
      members: own,
      at: [midmean(own.map((i) => places[i][0])), midmean(own.map((i) => places[i][1]))],
    }));
}

/** The mean of the middle half, or of all of a few values. */
function midmean(values: number[]): number {
  const skipped = values.length < 8 ? 0 : values.length >> 2;
  return mean(values.toSorted((a, b) => a - b).slice(skipped, values.length - skipped))!;
}
