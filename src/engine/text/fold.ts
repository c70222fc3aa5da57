import { APOSTROPHES, DASHES, INVISIBLES, QUOTES } from './classify.ts';

const INVISIBLE = new RegExp(INVISIBLES, 'gu');
const APOSTROPHE = new RegExp(APOSTROPHES, 'gu');
const QUOTE_RUN = new RegExp(`^(?:${QUOTES.source}|')+$`, 'gmu');
const DASH_RUN = new RegExp(`${DASHES.source}+`, 'gu');
const ELLIPSIS = /^[.…].+$/gmu;
const BLANKS = /^([^\S\n]{1,4})[^\S\n]*$/gmu;

/** Folds away typesetting, which identifies an edition and not an author. Takes and gives one token a line. */
export function foldTypesetting(lines: string): string {
  return foldMarks(foldEncoding(lines));
}

/** Keeps the marks as they were typed, and gives a run of blanks a form that can be seen. */
export function keepTyping(lines: string): string {
  const show = (blank: string): string => (blank === ' ' ? '␣' : blank === '\t' ? '⇥' : '⍽');
  return foldEncoding(lines).replace(BLANKS, (_, run: string) => Array.from(run, show).join(''));
}

/** One form for all quotes, one for all dashes, and so on. */
export function foldMarks(lines: string): string {
  return lines
    .replace(/[৷|]/g, '।')
    .replace(APOSTROPHE, "'")
    .replace(QUOTE_RUN, '"')
    .replace(DASH_RUN, '-')
    .replace(ELLIPSIS, '…');
}

/** Differences that no reader can see. */
function foldEncoding(lines: string): string {
  return lines
    .replaceAll('ত্\u200d', 'ৎ')
    .replace(INVISIBLE, '')
    .replace(/[ſﬀ-ﬆ]/g, (letter) => letter.normalize('NFKC'))
    .normalize('NFD')
    .replaceAll('\u09be\u09c7', '\u09c7\u09be')
    .replaceAll('অ\u09be', 'আ')
    .normalize('NFC');
}
