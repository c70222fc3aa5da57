// A numerator is kept with its author in one integer: `round(value / STEP) << AUTHOR_BITS | author`.

export const AUTHOR_BITS = 16;
export const AUTHOR = (1 << AUTHOR_BITS) - 1;
/** Values from -32 to 32 can be kept to this step. */
export const STEP = 1.0 / 1024;
