import { createContext, use } from 'react';

/** True in the unseen copy of a chart that is drawn to be saved. */
export const IsPrinted = createContext(false);

/** The type area of a journal's page. In CSS pixels, labels of 13 come to 7 points. */
export const PAGE = { millimetres: 180, width: 932, height: 1242 };
/** What a title, a key and a caption usually leave of the page's height. */
export const DRAWING_HEIGHT = 1020;

/** librsvg and many editors pass over embedded fonts. Of those that they fall back on, DejaVu Sans is this much wider. */
export const FALLBACK_WIDENING = 1.27;

/** By how much to widen the room that a label is measured to need. */
export function useWidening(): number {
  return use(IsPrinted) ? FALLBACK_WIDENING : 1;
}

/** A selection belongs to the session, and is no part of a saved figure. */
export function useShown<Item extends { isSelected?: boolean }>(items: readonly Item[]): readonly Item[] {
  return use(IsPrinted) ? items.map((item) => ({ ...item, isSelected: false })) : items;
}
