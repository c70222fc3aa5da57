// A kernel takes an entry of a sparse row as one integer, `column << COUNT_BITS | count`.

export const COUNT_BITS = 6;
/** Any further use is not counted. */
export const MOST_COUNT = (1 << COUNT_BITS) - 1;
