import type { Lexicon } from './lexicon.ts';
import { SPACE, type PlacedTokens, type Tokens } from './tokens.ts';

const ITEM = /\S+/g;

/** A token is whatever stands between spaces, and nothing is cleaned. */
export function tokeniseAsWritten(lexicon: Lexicon, text: string): Tokens {
  return lexicon.addForms([...(text.match(ITEM) ?? []), ''].join('\n')).map((form) => (form << 2) | SPACE);
}

export function placeAsWritten(text: string): Omit<PlacedTokens, 'tokens'> {
  const items = [...text.matchAll(ITEM)];
  return {
    starts: Int32Array.from(items, ({ index }) => index),
    ends: Int32Array.from(items, (item) => item.index + item[0].length),
  };
}
