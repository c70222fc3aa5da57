/** `join` is a line break inside a word. */
export type Gap = keyof typeof GAPS;

const GAPS = { join: '', space: ' ', line: '\n', paragraph: '\n\n' };
/** A line that is all links and no longer than this is a menu or a table of contents. */
const LONGEST_LINK_LINE = 200;

/** Collects text, collapsing white space as a browser does: of several gaps in a row, the widest stands. */
export class Writer {
  private readonly lines: string[] = [];
  private readonly links: string[] = [];
  private line = '';
  private lineHas = { links: false, prose: false };
  private gap = '';
  private joining = false;

  get isEmpty(): boolean {
    return this.line === '';
  }

  write(text: string, { preformatted, link }: { preformatted: boolean; link: boolean }): void {
    const spaced = preformatted ? text : text.replace(/[ \t\r\n]{2,}|[\t\r\n]/g, ' ');
    const words = preformatted ? text : spaced.replace(/^ | $/g, '');
    if (words !== spaced && spaced.startsWith(' ') && !this.joining) this.gap ||= ' ';
    if (words === '') return;
    if (this.gap.includes('\n')) this.endLine();
    this.line += this.gap + words;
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
