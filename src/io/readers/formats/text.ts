import { STAMP } from '../chat-stamps.ts';
import { prose, type Reader } from '../source.ts';
import { namesAuthorAndText } from '../tables/grid.ts';
import { tableOfPlusLines } from '../tables/plus-lines.ts';
import { readTagged } from './tagged.ts';

/** A document, unless it is a chat, a tagger's output, or a table saved as text, as Excel's "Unicode Text" is. */
export const read: Reader = async (file) => {
  const text = await file.text();
  if (startsWithHeader(text)) return (await import('./csv.ts')).tableOfDelimited(text, file);
  // A line or two may have been typed above it.
  const start = text.slice(0, 200).search(STAMP);
  const chat = start < 0 ? undefined : (await import('./whatsapp.ts')).readChat(text, start, file);
  return chat ?? tableOfPlusLines(text) ?? readTagged(text, file) ?? prose(text);
};

function startsWithHeader(text: string): boolean {
  const lines = text
    .slice(0, 2000)
    .replaceAll('"', '')
    .split(/[\r\n]+/, 5);
  // Under a title, only tabs are sure: prose has commas.
  return lines.some((line, i) => namesAuthorAndText(line.split(i === 0 ? /[\t,;|]/ : '\t')));
}
