export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A label of this size wants to stand by (x, y), clear of a mark of this radius. */
export interface Wish extends Pick<Box, 'width' | 'height'> {
  x: number;
  y: number;
  radius: number;
}

export interface Placed extends Box {
  /** It stands too far from its point to be read as that point's without a line. */
  needsLeader: boolean;
}

const GAPS = [2, 12, 24, 38, 56];
/** Right and left read best, then above and below, then the diagonals. */
const ANGLES = [0, 180, 270, 90, 315, 45, 225, 135, 338, 22, 202, 158, 292, 68, 248, 112].map(
  (degrees) => (degrees * Math.PI) / 180,
);

/**
 * Gives each label in turn the nearest free place inside `bounds` and off the `obstacles`. A label with no
 * such place gets null, so none ever overlaps or is clipped.
 */
export function placeLabels(
  wishes: readonly Wish[],
  obstacles: readonly Box[],
  bounds: Box,
): (Placed | null)[] {
  const taken = [...obstacles];
  return wishes.map((wish) => {
    const { x, y, width, height } = wish;
    const reach = wish.radius + GAPS.at(-1)!;
    const around = {
      left: x - reach - width,
      top: y - reach - height,
      width: 2 * (reach + width),
      height: 2 * (reach + height),
    };
    const near = taken.filter((box) => overlaps(box, around));
    for (const gap of GAPS) {
      for (const angle of ANGLES) {
        const box = within(bounds, beside(wish, angle, gap));
        if (!box || near.some((other) => overlaps(box, other))) continue;
        taken.push(box);
        return { ...box, needsLeader: gap > GAPS[0] };
      }
    }
    return null;
  });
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

function beside({ x, y, width, height, radius }: Wish, angle: number, gap: number): Box {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const lean = (direction: number): number => (Math.max(-1, Math.min(1, 1.5 * direction)) - 1) / 2;
  const distance = radius + gap;
  return {
    left: x + dx * distance + lean(dx) * width,
    top: y + dy * distance + lean(dy) * height,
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
