import { groupBy } from '../../../engine/numeric/arrays.ts';
import { UserError, notice } from '../../../notice.ts';
import { prose, type Prose } from '../source.ts';

/** A rightly encoded text has next to none: no word begins with a vowel sign. */
const MOST_BROKEN_WORDS = 0.03;
const MOST_UNMAPPED_GLYPHS = 0.02;
const INDIC_WORD = /[\u0900-\u0dff][\u0900-\u0dff\u200c\u200d]*/g;
/** Chinese and Japanese lines end anywhere, also within a word. */
const BREAK_WITHOUT_SPACE = /\n(?<=[\u3041-\u30ff\u4e00-\u9fff]\n)(?=[\u3041-\u30ff\u4e00-\u9fff])/g;
/** Left and right pages can have different heads. */
const RUNNING_HEAD_SHARE = 0.3;

/** The running text of a PDF's pages. Refuses a text layer that does not spell what the page shows. */
export function proseOfPages(pages: string[]): Prose {
  refuseIfGarbled(pages.join('\n'));
  const lines = pages.map((page) => page.split('\n').filter((line) => /\S/.test(line)));
  const margins = groupBy(
    lines.flatMap((page) => [...new Set([page[0] ?? '', page.at(-1) ?? ''])]),
    patternOf,
  );
  const isRunningHead = (line: string): boolean =>
    margins.get(patternOf(line))!.length >= Math.max(3, RUNNING_HEAD_SHARE * pages.length) ||
    /^\s*\p{Nd}{1,4}\s*$/u.test(line);

  const heads: string[] = [];
  for (const page of lines) {
    if (page.length > 1 && isRunningHead(page.at(-1)!)) heads.push(page.pop()!);
    if (page.length > 1 && isRunningHead(page[0])) heads.push(page.shift()!);
  }
  const text = lines.flat().join('\n').replace(BREAK_WITHOUT_SPACE, '');
  const cuts =
    heads.length > 0 ? [{ reason: notice('Page numbers and running heads'), text: heads.join('\n') }] : [];
  return prose(text, cuts);
}

function refuseIfGarbled(text: string): void {
  const words = text.match(INDIC_WORD) ?? [];
  const broken = words.filter((word) => /^\p{M}/u.test(word)).length;
  if (broken > Math.max(1, MOST_BROKEN_WORDS * words.length))
    throw new UserError(
      'This PDF stores its letters in the order they are drawn, which breaks Bengali words. Use the original document, or run OCR on it.',
    );
  if ((text.match(/[\0\ufffd\p{Co}]/gu)?.length ?? 0) > MOST_UNMAPPED_GLYPHS * text.length)
    throw new UserError(
      'The fonts of this PDF do not say which letters they draw. Use the original document, or run OCR on it.',
    );
}

function patternOf(line: string): string {
  return line.replace(/[\p{Nd}\s]+/gu, '');
}
