// What is cut from a message stays in it, under marks, so that each cut can be shown and undone.
import { notice } from '../../../notice.ts';

export const CUT_REASONS = {
  quoted: notice('Quotation'),
  signature: notice('Signature or footer'),
  system: notice('Placeholder, notice or forwarded message'),
  senderless: notice('Line without a sender'),
};

export type CutReason = keyof typeof CUT_REASONS;

export interface Piece {
  text: string;
  cut?: CutReason;
}

/** A mark is a noncharacter, and says what the text is from there on. The first stands for the sender's own. */
const FIRST_MARK = 0xfde0;
export const STATES = [undefined, ...(Object.keys(CUT_REASONS) as CutReason[])];
const MARK = /([\ufde0-\ufde4])/;

export function markOf(cut?: CutReason): string {
  return String.fromCharCode(FIRST_MARK + STATES.indexOf(cut));
}

export function markAs(cut: CutReason | undefined, text: string): string {
  return cut && text ? markOf(cut) + text + markOf() : text;
}

export function toMarked(pieces: readonly Piece[]): string {
  return pieces.reduce((marked, { text, cut }) => marked + markOf(cut) + text, '');
}

export function piecesOf(marked: string): Piece[] {
  if (!MARK.test(marked)) return [{ text: marked, cut: undefined }];
  const parts = marked.split(MARK);
  const pieces: Piece[] = [];
  for (let i = 0; i < parts.length; i += 2)
    if (parts[i]) pieces.push({ text: parts[i], cut: STATES[i && parts[i - 1].charCodeAt(0) - FIRST_MARK] });
  return pieces;
}

/** The sender's own words, or else all of the message. A line without a sender is nobody's either way. */
export function textOf(pieces: readonly Piece[], isUncut: boolean): string {
  let kept = '';
  for (const { text, cut } of pieces)
    if (isUncut ? cut !== 'senderless' : !cut)
      kept += isUncut || !kept || /\s/.test(kept.slice(-1) + text[0]) ? text : ` ${text}`;
  return kept.trim();
}
