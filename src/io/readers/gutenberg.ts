import { notice } from '../../notice.ts';
import type { Prose } from './source.ts';

/** The present marker, whose title can run over a line, and the end of the old "small print". */
const HEADER_END =
  /\*{3} ?START OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG[^*]{0,400}\*{3}|\*END\*? ?THE SMALL PRINT!.*/i;
const FOOTER_START = /^[ *]{0,40}END OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG/im;
/** A paragraph of thanks to the volunteers, or on the release, often follows the header. */
const CREDITS =
  /^\s*(?:(?:(?:This )?e-?(?:text|book) (?:was )?(?:prepared|produced)|Produced|Transcribed|Scanned) (?:by|from) |This is the Project Gutenberg )(?:.*\S.*(?:\r\n?|\n|$)){1,8}/i;
/** The header and the footer lie within this many characters of the ends. */
const REACH = 50_000;

/** A Project Gutenberg book without its licence. Any other text stays as it is. */
export function withoutLicence(book: Prose): Prose {
  const { text } = book;
  const header = HEADER_END.exec(text.slice(0, REACH));
  let start = header ? header.index + header[0].length : 0;
  if (header) start += CREDITS.exec(text.slice(start, start + 2000))?.[0].length ?? 0;
  const tail = Math.max(start, text.length - REACH);
  const footer = FOOTER_START.exec(text.slice(tail));
  if (!header && !footer) return book;

  const end = footer ? tail + footer.index : text.length;
  const cuts = [
    { reason: notice('Project Gutenberg’s header'), text: text.slice(0, start) },
    { reason: notice('Project Gutenberg’s licence'), text: text.slice(end) },
  ];
  return {
    ...book,
    text: text.slice(start, end).trim(),
    cuts: [...cuts.filter((cut) => cut.text !== ''), ...book.cuts],
  };
}
