import type { MouseEvent, ReactNode } from 'react';
import type { Item } from '../../../../engine/exploration/items.ts';
import { authorColour } from '../../../palette.ts';
import { describeItem, inkOf } from '../describe.ts';
import { isAdding, pick, select, useIsSelected } from '../selection.ts';
import { PlotLabels, marksAsObstacles, type Label } from './plot-labels.tsx';
import { PointPlot, type Geometry, type PlotProps } from './point-plot.tsx';

interface Props extends PlotProps {
  items: readonly Item[];
  xs: readonly number[];
  ys: readonly number[];
  /** The tooltip's second line. */
  detail?(item: number): string;
  /** Draws a line from each text to the middle of its author's. */
  spokes?: boolean;
  under?(geometry: Geometry): ReactNode;
}

/** A plot names its texts if each has this many square pixels. Otherwise it names authors and the selection. */
const ROOM_PER_NAME = 4200;
const MOST_SPOKES = 300;
const MOST_SELECTED_NAMES = 20;

/** Texts as points that are named, coloured by author, selected and opened. */
export function ItemPlot({ items, xs, ys, detail, spokes, under, ...plot }: Props): ReactNode {
  const isSelected = useIsSelected();
  const hasSpokes = spokes && items.length <= MOST_SPOKES;
  const fades = items.length > MOST_SPOKES && items.some(isSelected);
  const points = items.map((item, i) => ({
    x: xs[i],
    y: ys[i],
    colour: item.documents.length > 0 ? authorColour(item.author) : 'var(--bad)',
    tip: [describeItem(item), detail?.(i)].filter(Boolean).join('\n'),
    isUnknown: item.author === null,
    isSelected: isSelected(item),
    isFaded: fades && !isSelected(item),
    onClick: (event: MouseEvent) => pick(item, event),
  }));
  const selectAll = (indices: number[], event: MouseEvent): void =>
    select(
      indices.map((i) => items[i]),
      isAdding(event),
    );
  const authors = plot.rows ? [] : gatherAuthors(items, xs, ys);

  const drawSpokes = ({ place, places }: Geometry): ReactNode =>
    authors.map(({ author, members, x, y }) => (
      <path
        key={author}
        className="spokes"
        stroke={authorColour(author)}
        d={members.map((i) => `M${place(x, y)}L${places[i]}`).join('')}
      />
    ));

  const drawLabels = (geometry: Geometry): ReactNode => {
    const { area, places, place, radius } = geometry;
    const hasRoom =
      !plot.rows && (area.width * area.height >= ROOM_PER_NAME * items.length || items.length <= 20);
    const nameOf = (i: number, strong: boolean): Label => {
      const [x, y] = places[i];
      return {
        x,
        y,
        radius: radius + 1,
        text: items[i].name,
        colour: strong ? 'var(--ink)' : 'var(--muted)',
        strong,
      };
    };
    const indices = items.map((_, i) => i);
    const namesSelected = points.filter((point) => point.isSelected).length <= MOST_SELECTED_NAMES;
    const featured = indices.filter(
      (i) => (namesSelected && points[i].isSelected) || items[i].documents.length === 0,
    );
    const others = indices.filter(
      (i) =>
        !featured.includes(i) &&
        (hasRoom || (!plot.rows && items[i].name === items[i].author && items.length <= MOST_SPOKES)),
    );
    const away = (i: number, x: number, y: number): number => Math.hypot(xs[i] - x, ys[i] - y);
    const authorNames = authors.map(({ author, members, x, y }): Label => {
      // Between an author's scattered texts, a name that no spokes lead to would seem to be another's.
      const central = members.reduce((best, i) => (away(i, x, y) < away(best, x, y) ? i : best));
      const [at, clearance] = hasSpokes ? [place(x, y), 0] : [places[central], radius + 1];
      const onClick = (event: MouseEvent): void => selectAll(members, event);
      return {
        x: at[0],
        y: at[1],
        radius: clearance,
        text: author,
        colour: inkOf(author),
        strong: true,
        onClick,
      };
    });
    const labels = [
      ...featured.map((i) => nameOf(i, true)),
      ...authorNames,
      ...others.map((i) => nameOf(i, false)),
    ];
    return (
      <PlotLabels
        labels={labels}
        obstacles={items.length <= MOST_SPOKES ? marksAsObstacles(geometry) : []}
        bounds={area}
      />
    );
  };

  return (
    <PointPlot
      {...plot}
      points={points}
      under={(geometry) => (
        <>
          {hasSpokes && drawSpokes(geometry)}
          {under?.(geometry)}
        </>
      )}
      over={drawLabels}
      onBrush={selectAll}
    />
  );
}

/** The authors that no point is named for, each in the middle of their texts. */
function gatherAuthors(
  items: readonly Item[],
  xs: readonly number[],
  ys: readonly number[],
): { author: string; members: number[]; x: number; y: number }[] {
  const members = new Map<string, number[]>();
  items.forEach(({ author }, i) => {
    if (author !== null) (members.get(author) ?? members.set(author, []).get(author)!).push(i);
  });
  return [...members]
    .filter(([author, own]) => members.size > 1 && own.some((i) => items[i].name !== author))
    .map(([author, own]) => ({
      author,
      members: own,
      x: middle(own.map((i) => xs[i])),
      y: middle(own.map((i) => ys[i])),
    }));
}

/** The mean of the middle half, or of all of a few values. */
function middle(values: number[]): number {
  const skipped = values.length < 8 ? 0 : values.length >> 2;
  const kept = values.toSorted((a, b) => a - b).slice(skipped, values.length - skipped);
  return kept.reduce((total, value) => total + value) / kept.length;
}
