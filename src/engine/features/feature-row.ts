/** The distinct features of a text. An entry is `column << COUNT_BITS | count`. */
export type FeatureRow = Int32Array;

export const COUNT_BITS = 6;
/** Any further use is not counted. */
export const MOST_COUNT = (1 << COUNT_BITS) - 1;
