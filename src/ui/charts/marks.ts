import { t } from '../i18n.ts';
import { seriesColour } from '../palette.ts';

export type Shape = keyof typeof CORNERS | 'circle' | 'line' | 'dashes';

export interface Mark {
  colour: string;
  shape?: Shape;
  isHollow?: boolean;
}

export interface LegendEntry extends Mark {
  label: string;
}

/** The group of each point under one field, such as its author or genre. Null is a point that has none. */
export interface Grouping {
  groups: readonly (string | null)[];
  /** Which colour and shape a group takes. Without it they are dealt in alphabetical order. */
  placeOf?(group: string): number;
  /** Names the field in the key. */
  title?: string;
}

/** Each polygon as its corners' distances from the centre, clockwise from a first angle, sized to look equal. */
const CORNERS = {
  square: [45, [1.25, 1.25, 1.25, 1.25]],
  triangle: [0, [1.4, 1.4, 1.4]],
  wedge: [180, [1.4, 1.4, 1.4]],
  star: [0, Array.from({ length: 10 }, (_, i) => (i % 2 ? 0.68 : 1.5))],
  plus: [-15, Array.from({ length: 12 }, (_, i) => (i % 3 === 2 ? 0.5 : 1.3))],
  cross: [30, Array.from({ length: 12 }, (_, i) => (i % 3 === 2 ? 0.5 : 1.3))],
  diamond: [0, [1.3, 1.3, 1.3, 1.3]],
} satisfies Record<string, [number, number[]]>;

/** Filled and hollow, these are 14 marks in black and white, and with the 12 colours 84. */
const SHAPES: Shape[] = ['circle', 'triangle', 'square', 'plus', 'wedge', 'star', 'cross'];
export const UNGROUPED: Mark = { colour: 'var(--muted)', shape: 'diamond' };
/** A longer key would be larger than its chart, which names the groups in place. */
const MOST_IN_A_KEY = 50;

export function markAt(place: number): Mark {
  const isHollow = Math.floor(place / SHAPES.length) % 2 === 1;
  return { colour: seriesColour(place), shape: SHAPES[place % SHAPES.length], isHollow };
}

export function marksOf(colourBy: Grouping, shapeBy = colourBy): Mark[] {
  const [colours, shapes] = [deal(colourBy), deal(shapeBy)];
  return colourBy.groups.map((group, i) => ({
    ...shapes.get(shapeBy.groups[i])!,
    colour: colours.get(group)!.colour,
  }));
}

/** The key to `marksOf`: one list, or one of colours and one of shapes if they tell different things. */
export function keyOf(colourBy: Grouping, shapeBy = colourBy): LegendEntry[] {
  const list = (grouping: Grouping, fixed?: Partial<Mark>): LegendEntry[] =>
    [...deal(grouping)]
      .filter(([group], _, { length }) => group === null || length <= MOST_IN_A_KEY)
      .map(([group, mark]) => ({
        ...mark,
        ...fixed,
        label: [grouping.title, group ?? t('Unknown')].filter(Boolean).join(': '),
      }));
  if (shapeBy === colourBy) return list(colourBy);
  return [
    ...list(colourBy, { shape: 'circle', isHollow: false }),
    ...list(shapeBy, { colour: 'var(--ink)' }),
  ];
}

/** The attributes of the SVG path that draws a mark. */
export function drawMark(
  { colour, shape = 'circle', isHollow }: Mark,
  [x, y]: [number, number],
  radius: number,
): { d: string; fill: string; stroke: string; strokeWidth: number } {
  const isStroked = isHollow || shape === 'line' || shape === 'dashes';
  return {
    d: outline(shape, x, y, isHollow ? radius - 0.6 : radius),
    fill: isHollow ? 'var(--surface)' : colour,
    stroke: isStroked ? colour : 'var(--surface)',
    strokeWidth: isHollow ? 1.4 : isStroked ? 2 : 0.8,
  };
}

function outline(shape: Shape, x: number, y: number, r: number): string {
  if (shape === 'line') return `M${x - 8},${y}h16`;
  if (shape === 'dashes') return `M${x - 8},${y}h6m4,0h6`;
  if (shape === 'circle') return `M${x - r},${y}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0z`;
  const [first, distances] = CORNERS[shape];
  const corners = distances.map((distance, i) => {
    const angle = Math.PI * (first / 180 + (2 * i) / distances.length);
    return [x + r * distance * Math.sin(angle), y - r * distance * Math.cos(angle)].map((at) =>
      at.toFixed(2),
    );
  });
  return `M${corners.join('L')}z`;
}

function deal({ groups, placeOf }: Grouping): Map<string | null, Mark> {
  const named = [...new Set(groups)].filter((group) => group !== null).sort();
  const marks = new Map<string | null, Mark>(named.map((group, i) => [group, markAt(placeOf?.(group) ?? i)]));
  return groups.includes(null) ? marks.set(null, UNGROUPED) : marks;
}
