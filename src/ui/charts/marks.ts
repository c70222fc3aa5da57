import { extent, least, range } from 'd3-array';
import { t } from '../i18n.ts';
import { authorPlace, scaleColour, seriesColour } from '../palette.ts';

export type Shape = keyof typeof CORNERS | 'circle' | 'bar' | 'line' | 'dashes';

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
  /** Of a field: its values in the whole corpus, so that each has one mark in every chart. */
  values?: readonly string[];
  /** Of a field: the points without an author. Any other point without a group just lacks a value. */
  disputed?: readonly boolean[];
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
export const NO_VALUE: Mark = { colour: 'var(--edge)', shape: 'bar' };
const SCALE_STEPS = 5;
/** A longer key would be larger than its chart, which names the groups in place. */
const MOST_IN_A_KEY = 50;

export function markAt(place: number): Mark {
  const isHollow = Math.floor(place / SHAPES.length) % 2 === 1;
  return { colour: seriesColour(place), shape: SHAPES[place % SHAPES.length], isHollow };
}

export function authorMark(author: string | null): Mark {
  return author === null ? UNGROUPED : markAt(authorPlace(author));
}

export function marksOf(colourBy: Grouping, shapeBy = colourBy): Mark[] {
  const colours = marksBy(colourBy, deal(colourBy, true));
  const shapes = shapeBy === colourBy ? colours : marksBy(shapeBy, deal(shapeBy, false));
  return colours.map(({ colour }, i) => ({ ...(colourBy.disputed?.[i] ? UNGROUPED : shapes[i]), colour }));
}

/** The key to `marksOf`: one list, or one of colours and one of shapes if they tell different things. */
export function keyOf(colourBy: Grouping, shapeBy = colourBy): LegendEntry[] {
  const hasDiamonds =
    colourBy.disputed?.includes(true) || shapeBy.disputed?.some((is, i) => is && shapeBy.groups[i] === null);
  const disputed = hasDiamonds ? [{ ...UNGROUPED, label: t('Disputed') }] : [];
  if (shapeBy === colourBy) return [...listMarks(colourBy, true), ...disputed];
  return [
    ...listMarks(colourBy, true).map((entry) => ({ ...entry, shape: 'circle' as const, isHollow: false })),
    ...listMarks(shapeBy, false).map((entry) => ({ ...entry, colour: 'var(--ink)' })),
    ...disputed,
  ];
}

/** Where each value lies from 0 to 1, if they are numbers or dates and more than two. */
export function scaleOf({ values = [] }: Grouping): Map<string, number> | undefined {
  const numbers = values.map((value) => {
    const digits = value.replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - 0x9e6));
    return /^\d{4}-\d\d(-|$)/.test(digits) ? Date.parse(digits) : Number(digits);
  });
  const [low = 0, high = 0] = extent(numbers);
  if (values.length < 3 || low === high || !numbers.every(Number.isFinite)) return undefined;
  const shares = values.map((value, i) => [value, (numbers[i] - low) / (high - low)] as const);
  return new Map(shares.sort((a, b) => a[1] - b[1]));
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
  if (shape === 'bar') return `M${x - 1.2 * r},${y - 0.45 * r}h${2.4 * r}v${0.9 * r}h${-2.4 * r}z`;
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

/** A mark for each group, in the order of the key. */
function deal(grouping: Grouping, isColour: boolean): Map<string, Mark> {
  const { groups, values, placeOf } = grouping;
  const scale = scaleOf(grouping);
  const named = scale
    ? [...scale.keys()]
    : [...new Set(values ?? groups)].filter((group) => group !== null).sort();
  return new Map(
    named.map((group, i) => {
      const mark = markAt(placeOf?.(group) ?? i);
      if (!scale || !isColour) return [group, mark];
      return [group, { ...(named.length <= SHAPES.length && mark), colour: scaleColour(scale.get(group)!) }];
    }),
  );
}

function marksBy({ groups, disputed }: Grouping, marks: Map<string, Mark>): Mark[] {
  return groups.map((group, i) => marks.get(group!) ?? (disputed?.[i] === false ? NO_VALUE : UNGROUPED));
}

function listMarks(grouping: Grouping, isColour: boolean): LegendEntry[] {
  const { groups, title, disputed } = grouping;
  const marks = deal(grouping, isColour);
  const scale = isColour && marks.size > SHAPES.length && scaleOf(grouping);
  const drawn = new Set(groups);
  const named = scale ? stepsOf(scale) : [...marks.keys()].filter((group) => drawn.has(group));
  const entries = named.length > MOST_IN_A_KEY ? [] : named.map((label) => ({ ...marks.get(label)!, label }));
  if (groups.some((group, i) => group === null && !disputed?.[i]))
    entries.push(disputed ? { ...NO_VALUE, label: t('no value') } : { ...UNGROUPED, label: t('Unknown') });
  return entries.map((entry) => (title ? { ...entry, label: `${title}: ${entry.label}` } : entry));
}

/** The values that stand for a scale in a key: its ends, and those nearest to even steps between them. */
function stepsOf(scale: Map<string, number>): string[] {
  const nearest = (step: number): string =>
    least(scale, ([, share]) => Math.abs(share - step / (SCALE_STEPS - 1)))![0];
  return [...new Set(range(SCALE_STEPS).map(nearest))];
}
