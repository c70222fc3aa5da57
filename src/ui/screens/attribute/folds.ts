/**
 * A browser lays out all of a text box at once, and takes seconds over a novel. So the middle of a long text is
 * folded into one sign. The text is what the box holds with each sign unfolded, so whatever edits the box, Undo
 * included, edits the text just so. A variation selector, which is invisible, tells the signs apart.
 */
const SIGN = /\n?⋮([\uFE00-\uFE0F])\n?/g;
const FIRST_SELECTOR = 0xfe00;
const SELECTORS = 16;

export const MOST_UNFOLDED_CHARACTERS = 20_000;
/** To insert more takes a frame or two, which the verdict would wait for. */
const SHOWN_AT_EACH_END = 500;

const middles = new Map<string, string>();
let folds = 0;

/** `beside` is what else the box will hold. */
export function fold(text: string, beside = ''): string {
  const selector = String.fromCharCode(FIRST_SELECTOR + (folds % SELECTORS));
  if (text.length <= MOST_UNFOLDED_CHARACTERS || beside.includes(`⋮${selector}`)) return text;
  // Cut at spaces, so that no word or conjunct is split.
  const start = text.slice(0, SHOWN_AT_EACH_END).replace(/[\s。]\S{0,200}$|[\uD800-\uDBFF]$/, '');
  const end = text.slice(-SHOWN_AT_EACH_END).replace(/^\S{0,200}[\s。]+|^[\uDC00-\uDFFF]/, '');
  middles.set(selector, text.slice(start.length, text.length - end.length));
  folds++;
  return `${start}\n⋮${selector}\n${end}`;
}

export function unfold(shown: string): string {
  return shown.replace(SIGN, (sign, selector: string) => middles.get(selector) ?? sign);
}
