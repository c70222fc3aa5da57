import * as Class from './character-classes.ts';

export const INVISIBLES = /[\p{Default_Ignorable_Code_Point}_]/u;
export const APOSTROPHES = /['‘’‚‛`´ʼ′]/u;
export const QUOTES = /["“”„‟«»‹›″＂「」『』]/u;
export const DASHES = /[\p{Pd}−]/u;
export const UNSPACED_LETTERS =
  /(?=[\p{L}\p{M}])[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー]/u;

const RULES: [RegExp, number][] = [
  [INVISIBLES, Class.INVISIBLE],
  [/[\s\p{Cc}]/u, Class.WHITE_SPACE],
  [APOSTROPHES, Class.APOSTROPHE],
  [QUOTES, Class.QUOTE],
  [DASHES, Class.DASH],
  [/[.…]/u, Class.DOT],
  [/[་༌]/u, Class.TSHEG],
  [/\p{Script=Inherited}/u, Class.ACCENT],
  [UNSPACED_LETTERS, Class.UNSPACED_LETTER],
  [/[\p{L}\p{M}]/u, Class.LETTER],
  [/\p{Nd}/u, Class.DIGIT],
];

/** Filled as characters are met; 0 is not yet known. */
const classes = new Uint8Array(0x110000);

export function classOf(codePoint: number): number {
  return classes[codePoint] || classify(codePoint);
}

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return (classes[codePoint] = RULES.find(([pattern]) => pattern.test(character))?.[1] ?? Class.SYMBOL);
}
