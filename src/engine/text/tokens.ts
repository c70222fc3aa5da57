/**
 * A text as integers. Each token is `form << 2 | gap`: the id of a cleaned word, number or symbol in a
 * Lexicon, and the white space before it. Any subarray is a text too.
 */
export type Tokens = Int32Array;

export const GAP_BITS = 2;
export const NO_GAP = 0;
export const SPACE = 1;
export const LINE_BREAK = 2;
export const BLANK_LINE = 3;

export function formOf(token: number): number {
  return token >> 2;
}

export function gapOf(token: number): number {
  return token & 3;
}

/** Tokens with their places in the original text: token i is `text.slice(starts[i], ends[i])`. */
export interface PlacedTokens {
  tokens: Tokens;
  starts: Int32Array;
  ends: Int32Array;
}

/** Renumbers the forms in place. */
export function renumber(tokens: Tokens, newForms: Int32Array): Tokens {
  for (let i = 0; i < tokens.length; i++) tokens[i] = (newForms[tokens[i] >> 2] << 2) | (tokens[i] & 3);
  return tokens;
}
