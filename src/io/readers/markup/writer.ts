import { SOFT_HYPHEN } from '../layout.ts';

/** `join` is a line break inside a word. */
export type Gap = keyof typeof GAPS;

const GAPS = { join: '', space: ' ', line: '\n', paragraph: '\n\n' };
/** A line that is all links and no longer than this is a menu or a table of contents. */
const LONGEST_LINK_LINE = 200;
const ENDS_IN_HYPHEN = /[-\u2010\u00ad¬⸗]$/u;

/** Collects text, collapsing white space as a browser does: of several gaps in a row, the widest stands. */
export class Writer {
  private readonly lines: string[] = [];
  private readonly links: string[] = [];
  private line = '';
  private lineHas = { links: false, prose: false };
  /** The last words written, since a look at the end of a line that is still growing would copy it. */
  private last = '';
  private marks = '';
  private gap = '';
  private joining = false;

  get isEmpty(): boolean {
    return this.line === '';
  }

  write(text: string, { preformatted, link }: { preformatted: boolean; link: boolean }): void {
    const spaced = preformatted ? text : text.replace(/[ \t\r\n]{2,}|[\t\r\n]/g, collapse);
    const words = preformatted ? text : spaced.replace(/^ | $/g, '');
    if (words !== spaced && spaced.startsWith(' ') && !this.joining) this.gap ||= ' ';
    if (words === '') return;
    if (this.joining && ENDS_IN_HYPHEN.test(this.last))
      this.line = `${this.line.slice(0, -1)}${SOFT_HYPHEN}\n`;
    if (this.gap.includes('\n')) this.endLine();
    this.line += this.gap + this.marks + words;
    [this.last, this.marks] = [words, ''];
    if (/\p{L}/u.test(words)) this.lineHas[link ? 'links' : 'prose'] = true;
    this.gap = words !== spaced && spaced.endsWith(' ') ? ' ' : '';
    this.joining = false;
  }

  separate(gap: Gap | undefined): void {
    if (gap === undefined) return;
    this.joining = gap === 'join';
    if (this.joining || GAPS[gap].length > this.gap.length || (gap === 'line' && this.gap === ' '))
      this.gap = GAPS[gap];
  }

  mark(mark = ''): void {
    this.marks += mark;
  }

  breakAfterHyphen(): void {
    if (ENDS_IN_HYPHEN.test(this.last)) this.separate('line');
  }

  /** After an opening mark or an apostrophe, only the source's own white space counts. */
  beginWord(): void {
    if (!/[-'‘’"“([]$/.test(this.last.slice(-1))) this.separate('space');
  }

  attach(): void {
    if (this.gap === ' ') this.gap = '';
  }

  /** Two breaks in a row leave a blank line. */
  breakLine(): void {
    this.separate(this.gap.includes('\n') ? 'paragraph' : 'line');
  }

  finish(): { lines: string; links: string } {
    this.endLine();
    return { lines: this.lines.join('').trim(), links: this.links.join('').trim() };
  }

  private endLine(): void {
    const isNavigation = this.lineHas.links && !this.lineHas.prose && this.line.length <= LONGEST_LINK_LINE;
    (isNavigation ? this.links : this.lines).push(this.line);
    this.line = '';
    this.lineHas = { links: false, prose: false };
  }
}

/** The end of a line after a hyphen stays, so that a divided word can be rejoined. */
function collapse(space: string, at: number, text: string): string {
  const mayDivide = /^\p{L}[-¬\u00ad]$/u.test(text.slice(Math.max(at - 2, 0), at)) && space.includes('\n');
  return mayDivide && at + space.length < text.length ? '\n' : ' ';
}
