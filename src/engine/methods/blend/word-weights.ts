// A numerator is kept with its author in one integer: `round(value / STEP) << AUTHOR_BITS | author`.

export const AUTHOR_BITS = 16;
export const AUTHOR = (1 << AUTHOR_BITS) - 1;
/** Values from -32 to 32 can be kept to this step. */
export const STEP = 1.0 / 1024;

/** A level is a rate and a grade of overdispersion, both in steps of the logarithm. */
export const RATES_PER_DOUBLING = 2;
export const GRADES_PER_DOUBLING = 1.5;
export const GRADES = 4;
/** The numerators of counts below this come from a table. */
export const LOGGED = 256;
