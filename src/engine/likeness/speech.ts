import type { Lexicon } from '../text/lexicon.ts';
import { LINE_BREAK, NO_GAP, gapOf, type Tokens } from '../text/tokens.ts';

const QUOTE = /[\p{Quotation_Mark}]/u;
const DASH = /\p{Dash}/u;
const EXCLAIMS = /[?!？！؟]/u;
/** A longer paragraph may well ask a question in narration. */
const LONGEST_TURN = 60;

/**
 * For each token, 1 if it is dialogue or quotation: between quotation marks, or in a paragraph that opens with a dash
 * or leaves a quotation open. Much Bengali dialogue has neither, so a short paragraph that asks or exclaims counts too.
 * Marks are told apart by their spacing, since their shapes differ by language.
 */
export function markSpeech(lexicon: Lexicon, tokens: Tokens): Uint8Array {
  const speech = new Uint8Array(tokens.length);
  const isWord = (i: number): boolean => i >= 0 && i < tokens.length && lexicon.isWord(tokens[i]);
  const isSpaced = (i: number): boolean => i === 0 || i >= tokens.length || gapOf(tokens[i]) !== NO_GAP;
  // A line that ends in a word was only wrapped.
  const opensParagraph = (i: number): boolean =>
    i === 0 || i >= tokens.length || (gapOf(tokens[i]) >= LINE_BREAK && !isWord(i - 1));
  let open: number[] = [];
  let paragraph = { start: 0, exclaims: false };
  /** A quotation that an earlier paragraph opened at its start, and that a later one may close at its end. */
  let carried: number | undefined;

  for (let i = 0; i < tokens.length; i++) {
    const mark = isWord(i) ? '' : String.fromCodePoint(lexicon.firstLetter(tokens[i]));
    if (DASH.test(mark) && opensParagraph(i)) open.push(i);
    if (QUOTE.test(mark)) {
      const opens = opensParagraph(i) || (isSpaced(i) === isSpaced(i + 1) ? open.length === 0 : isSpaced(i));
      if (opens && !opensParagraph(i + 1)) open.push(i);
      else if (open.length > 0) speech.fill(1, open.pop(), i);
      else if (carried !== undefined && opensParagraph(i + 1)) {
        speech.fill(1, carried, i);
        carried = undefined;
      }
    }
    paragraph.exclaims ||= EXCLAIMS.test(mark);
    if (!opensParagraph(i + 1)) continue;
    if (paragraph.exclaims && i - paragraph.start < LONGEST_TURN) speech.fill(1, paragraph.start, i + 1);
    paragraph = { start: i + 1, exclaims: false };
    if (open.length === 0) continue;
    speech.fill(1, open[0], i + 1);
    const isQuoted = QUOTE.test(String.fromCodePoint(lexicon.firstLetter(tokens[open[0]])));
    if (isQuoted && opensParagraph(open[0])) carried = i;
    open = [];
  }
  return speech;
}
