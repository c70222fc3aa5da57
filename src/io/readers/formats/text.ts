import { withoutApparatus } from '../editions.ts';
import { beginsAsMail } from '../messages/mail-start.ts';
import type { Reader } from '../source.ts';
import { namesAuthorAndText } from '../tables/grid.ts';
import { tableOfPlusLines } from '../tables/plus-lines.ts';
import { readTagged } from './tagged.ts';

/** A document, unless it is a chat, a tagger's output, or a table saved as text, as Excel's "Unicode Text" is. */
export const read: Reader = async (file) => {
  const text = await file.text();
  if (startsWithHeader(text)) return (await import('./csv.ts')).tableOfDelimited(text, file);
  // Mail that an editor has saved as UTF-16.
  if (beginsAsMail(text))
    return (await import('./mail.ts')).read({ ...file, bytes: new TextEncoder().encode(text) });
  const hasClock = /^.{0,40}\p{Nd}(?:[:.]|\s?h\s?)\p{Nd}{2}/mu.test(text.slice(0, 1000));
  const chat = hasClock ? (await import('./whatsapp.ts')).readChat(text, file) : undefined;
  return chat ?? tableOfPlusLines(text) ?? readTagged(text, file) ?? withoutApparatus(text);
};

function startsWithHeader(text: string): boolean {
  const lines = text
    .slice(0, 2000)
    .replaceAll('"', '')
    .split(/[\r\n]+/, 5);
  // Under a title, only tabs are sure: prose has commas.
  return lines.some((line, i) => namesAuthorAndText(line.split(i === 0 ? /[\t,;|]/ : '\t')));
}
