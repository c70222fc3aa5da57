import { prose, type Reader } from '../source.ts';
import { namesAuthorAndText } from '../tables/grid.ts';
import { tableOfPlusLines } from '../tables/plus-lines.ts';

/** A document, unless it is a table saved as text, as Excel's "Unicode Text" is. */
export const read: Reader = async (file) => {
  const text = await file.text();
  if (startsWithHeader(text)) return (await import('./csv.ts')).tableOfDelimited(text, file);
  return tableOfPlusLines(text) ?? prose(text);
};

function startsWithHeader(text: string): boolean {
  const lines = text
    .slice(0, 2000)
    .replaceAll('"', '')
    .split(/[\r\n]+/, 5);
  // Under a title, only tabs are sure: prose has commas.
  return lines.some((line, i) => namesAuthorAndText(line.split(i === 0 ? /[\t,;|]/ : '\t')));
}
