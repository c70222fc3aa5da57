import { APOSTROPHES, DASHES, INVISIBLES, QUOTES } from './classify.ts';

const INVISIBLE = new RegExp(INVISIBLES, 'gu');
const APOSTROPHE = new RegExp(APOSTROPHES, 'gu');
const QUOTE_RUN = new RegExp(`^(?:${QUOTES.source}|')+$`, 'gmu');
const DASH_RUN = new RegExp(`${DASHES.source}+`, 'gu');
const ELLIPSIS = /^[.…].+$/gmu;

/**
 * Folds away typesetting, which identifies an edition and not an author. Takes and gives one token a line.
 */
export function foldTypesetting(lines: string): string {
  return lines
    .replaceAll('ত্\u200d', 'ৎ')
    .replace(INVISIBLE, '')
    .replace(/[ſﬀ-ﬆ]/g, (letter) => letter.normalize('NFKC'))
    .normalize('NFD')
    .replaceAll('\u09be\u09c7', '\u09c7\u09be')
    .replaceAll('অ\u09be', 'আ')
    .replace(/[৷|]/g, '।')
    .normalize('NFC')
    .replace(APOSTROPHE, "'")
    .replace(QUOTE_RUN, '"')
    .replace(DASH_RUN, '-')
    .replace(ELLIPSIS, '…');
}
