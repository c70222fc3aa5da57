import { textWidth } from '../../charts/text-width.ts';

export interface MatrixLayout {
  /** The side of a cell. */
  side: number;
  fontSize: number;
  /** Where the cells begin. */
  left: number;
  top: number;
  /** Whether the columns' names fit without being turned. */
  level: boolean;
  /** The width of the cells that show without scrolling. */
  inView: number;
}

/** Room for an axis title. */
const TITLE = 26;
export const LABEL_GAP = 6;
const LARGEST_SIDE = 68;
/** A narrow screen scrolls before a small matrix loses its numbers. */
const LEGIBLE_SIDE = 26;
const MOST_NUMBERED = 30;
const TALLEST = 720;

/** Fits the width where it can. Names are never cut, so a matrix that cannot fit scrolls. */
export function layOutMatrix(authors: string[], width: number): MatrixLayout {
  const count = authors.length;
  const fontSize = count > 60 ? 9 : count > MOST_NUMBERED ? 11 : 13;
  const longest = Math.ceil(Math.max(...authors.map((name) => textWidth(name, fontSize))));
  const left = TITLE + longest + 2 * LABEL_GAP;
  const smallest = count > MOST_NUMBERED ? fontSize + 1 : LEGIBLE_SIDE;
  const largest = Math.min(LARGEST_SIDE, Math.max(LEGIBLE_SIDE, TALLEST / count));
  const side = Math.floor(Math.max(smallest, Math.min(largest, (width - left - 2) / count)));
  const level = longest < side - 4;
  const inView = Math.max(0, Math.min(side * count, width - left));
  return { side, fontSize, left, level, inView, top: level ? TITLE + fontSize + 2 * LABEL_GAP : left };
}
