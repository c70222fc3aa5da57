// Numbers only, so that the scanner's kernel can import them too.

/** The classes up to INVISIBLE continue a word. */
export const LETTER = 1;
export const UNSPACED_LETTER = 2;
/** A mark that belongs to no one script, and so can sit on a symbol too. */
export const ACCENT = 3;
export const INVISIBLE = 4;
export const WHITE_SPACE = 5;
export const DIGIT = 6;
export const APOSTROPHE = 7;
export const QUOTE = 8;
export const DASH = 9;
export const DOT = 10;
/** The Tibetan dot between syllables. */
export const TSHEG = 11;
export const SYMBOL = 12;
