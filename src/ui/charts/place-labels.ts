import { range } from 'd3-array';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Spot {
  x: number;
  y: number;
  radius: number;
  /** Such as its author. A name beside another group's mark misleads most. */
  group?: string | null;
}

/** A label of this size wants to stand by a spot. */
export interface Wish extends Spot, Pick<Box, 'width' | 'height'> {
  /** Which of the marks it names. */
  own: readonly number[];
}

export interface Placed extends Box {
  /** Where a line from its spot meets it, if it could not be read as that spot's without one. */
  leader?: [number, number];
}

const GAPS = [2, 10, 18, 28, 40, 54, 70, 88, 108];
/** A label with no line to its own mark is at least this much farther from any other. */
const CLEARANCE = 5;
/** A label with a line, and that line, keep this far from the edge of any other mark. */
const BERTH = { ownGroup: 8, otherGroup: 12, line: 1 };
/** Right and left read best, then above and below, then the diagonals. */
const ANGLES = [0, 180, 270, 90, 315, 45, 225, 135, 338, 22, 202, 158, 292, 68, 248, 112].map(
  (degrees) => (degrees * Math.PI) / 180,
);

/**
 * Gives each label in turn the nearest free place inside `bounds` and off the marks, where it is either
 * nearest to its own mark or joined to it by a line that touches no other mark or label. A label with no such place gets
 * null, so none ever overlaps, is clipped or names the wrong point.
 */
export function placeLabels(wishes: readonly Wish[], marks: readonly Spot[], bounds: Box): (Placed | null)[] {
  const markBoxes = marks.map(boxAround);
  const labels: Box[] = [];
  const lines: Box[] = [];
  return wishes.map((wish) => {
    const around = boxAround({ ...wish, radius: wish.radius + GAPS.at(-1)! + wish.width + wish.height });
    const isNear = (box: Box): boolean => overlaps(box, around);
    const taken = [...markBoxes, ...labels, ...lines].filter(isNear);
    const strangers = marks.filter((_, i) => isNear(markBoxes[i]) && !wish.own.includes(i));
    // No line could avoid a mark that covers its own.
    const apart = strangers.filter(({ x, y, radius }) => Math.hypot(x - wish.x, y - wish.y) > radius);
    for (const gap of GAPS) {
      for (const angle of ANGLES) {
        const box = within(bounds, beside(wish, angle, gap));
        if (!box || taken.some((other) => overlaps(box, other))) continue;
        const isPlain = gap === GAPS[0];
        const reach = (mark: Spot): number =>
          isPlain
            ? distance(box, wish) + CLEARANCE
            : mark.radius + (mark.group === wish.group ? BERTH.ownGroup : BERTH.otherGroup);
        if (strangers.some((mark) => distance(box, mark) < reach(mark))) continue;
        const line = isPlain ? [] : dotsBetween(wish, nearestPoint(box, wish));
        if (line.some((dot) => labels.some((label) => overlaps(dot, label)))) continue;
        if (line.some((dot) => apart.some((mark) => distance(dot, mark) < mark.radius + BERTH.line)))
          continue;
        labels.push(box);
        lines.push(...line);
        return isPlain ? box : { ...box, leader: nearestPoint(box, wish) };
      }
    }
    return null;
  });
}

export function distance(box: Box, spot: Spot): number {
  const [x, y] = nearestPoint(box, spot);
  return Math.hypot(x - spot.x, y - spot.y);
}

export function overlaps(a: Box, b: Box): boolean {
  return (
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}

/** Breaks a text into lines no wider than `most`: between words if it can, and never inside a letter. */
export function wrap(text: string, most: number, widthOf: (text: string) => number): string[] {
  if (widthOf(text) <= most) return [text];
  const letters = (word: string): string[] =>
    Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
  const pieces = text
    .split(/(?<=[\s_-])/)
    .flatMap((word) => (widthOf(word) <= most ? [word] : letters(word)));
  const lines = [''];
  for (const piece of pieces) {
    if (widthOf(lines.at(-1) + piece) <= most) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

function boxAround({ x, y, radius }: Spot): Box {
  return { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
}

function nearestPoint({ left, top, width, height }: Box, { x, y }: Spot): [number, number] {
  return [Math.max(left, Math.min(x, left + width)), Math.max(top, Math.min(y, top + height))];
}

/** A line from the edge of a spot, as dots that are closer together than any mark is wide. */
function dotsBetween({ x, y, radius }: Spot, [toX, toY]: [number, number]): Box[] {
  const length = Math.hypot(toX - x, toY - y);
  return range(radius / length, 1, 2 / length).map((t) =>
    boxAround({ x: x + t * (toX - x), y: y + t * (toY - y), radius: 0.5 }),
  );
}

function beside({ x, y, width, height, radius }: Wish, angle: number, gap: number): Box {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const lean = (direction: number): number => (Math.max(-1, Math.min(1, 1.5 * direction)) - 1) / 2;
  const away = radius + gap;
  return {
    left: x + dx * away + lean(dx) * width,
    top: y + dy * away + lean(dy) * height,
    width,
    height,
  };
}

/** The box slid sideways into the bounds, if it is not above, below or wider than them. */
function within(bounds: Box, box: Box): Box | null {
  const fits =
    box.width <= bounds.width && box.top >= bounds.top && box.top + box.height <= bounds.top + bounds.height;
  const left = Math.max(bounds.left, Math.min(box.left, bounds.left + bounds.width - box.width));
  return fits ? { ...box, left } : null;
}
