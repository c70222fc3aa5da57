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

export const INVISIBLES = /[\p{Default_Ignorable_Code_Point}_]/u;
export const APOSTROPHES = /['‘’‚‛`´ʼ′]/u;
export const QUOTES = /["“”„‟«»‹›″＂「」『』]/u;
export const DASHES = /[\p{Pd}−]/u;

const RULES: [RegExp, number][] = [
  [INVISIBLES, INVISIBLE],
  [/[\s\p{Cc}]/u, WHITE_SPACE],
  [APOSTROPHES, APOSTROPHE],
  [QUOTES, QUOTE],
  [DASHES, DASH],
  [/[.…]/u, DOT],
  [/[་༌]/u, TSHEG],
  [/\p{Script=Inherited}/u, ACCENT],
  [
    /(?=[\p{L}\p{M}])[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー]/u,
    UNSPACED_LETTER,
  ],
  [/[\p{L}\p{M}]/u, LETTER],
  [/\p{Nd}/u, DIGIT],
];

/** Filled as characters are met; 0 is not yet known. */
const classes = new Uint8Array(0x110000);

export function classOf(codePoint: number): number {
  return classes[codePoint] || classify(codePoint);
}

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return (classes[codePoint] = RULES.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL);
}
