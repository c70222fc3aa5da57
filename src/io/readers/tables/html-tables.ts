import { Parser } from 'htmlparser2';
import { Writer } from '../markup/writer.ts';
import { checkCells } from './grid.ts';

/** The cells of one `<table>`. A merged cell's text stands in the first column of each row that it covers. */
export interface HtmlTable {
  /** The rows of a `<thead>` are joined into one. */
  grid: string[][];
  /** Written by pandas, and so surely data. */
  isDataFrame: boolean;
}

/** HTML's own limit on `rowspan`. */
const WIDEST_SPAN = 65_534;
/** How pandas writes white space. */
const ESCAPES: Record<string, string> = { '\\n': '\n', '\\r': '', '\\t': '\t', '\u00a0\u00a0': '  ' };

/** A table within a table is apart from it, and no text of the outer one. */
export function tablesOfHtml(html: string): HtmlTable[] {
  const all: TableReader[] = [];
  const open: TableReader[] = [];
  let cells = 0;
  new Parser({
    onopentag(name, attributes) {
      if (name !== 'table') return checkCells((cells += open.at(-1)?.open(name, attributes) ?? 0));
      open.push(new TableReader(/\bdataframe\b/.test(attributes.class ?? '')));
      all.push(open.at(-1)!);
    },
    ontext: (text) => open.at(-1)?.write(text),
    onclosetag: (name) => (name === 'table' ? open.pop() : open.at(-1)?.close(name)),
  }).end(html);
  return all.map((reader) => reader.finish());
}

class TableReader {
  private readonly rows: (Writer | undefined)[][] = [];
  /** By column: the last cell that began there, and the row after its last. */
  private readonly above: { cell: Writer; end: number; width: number }[] = [];
  private headRows = 0;
  private cell: Writer | undefined;

  constructor(private readonly isDataFrame: boolean) {}

  /** Gives the number of cells that this added. */
  open(name: string, { rowspan, colspan }: Record<string, string>): number {
    if (name === 'tr') this.rows.push([]);
    if (name === 'br' || name === 'p' || name === 'div') this.cell?.breakLine();
    const row = this.rows.at(-1);
    if (!row || (name !== 'td' && name !== 'th')) return 0;
    const before = row.length;
    this.continueMerged(row);
    const [height, width] = [rowspan, colspan].map((span) =>
      Math.min(Math.max(parseInt(span) || 1, 1), WIDEST_SPAN),
    );
    this.cell = new Writer();
    this.above[row.length] = { cell: this.cell, end: this.rows.length + height, width };
    row.push(this.cell);
    row.length += width - 1;
    this.continueMerged(row);
    return row.length - before;
  }

  write(text: string): void {
    this.cell?.write(text, { preformatted: false, link: false });
  }

  close(name: string): void {
    if (name === 'td' || name === 'th') this.cell = undefined;
    if (name === 'thead') this.headRows = this.rows.length;
  }

  finish(): HtmlTable {
    const { rows, headRows, isDataFrame } = this;
    const texts = new Map([...new Set(rows.flat())].map((cell) => [cell, this.textOf(cell)]));
    const grid = rows.map((row) => Array.from(row, (cell) => texts.get(cell) ?? ''));
    // pandas puts the name of the index a row below those of the columns.
    const head = grid.splice(0, headRows);
    const names = head.at(-1)?.map((_, column) => head.findLast((row) => row[column])?.[column] ?? '');
    return { grid: names ? [names, ...grid] : grid, isDataFrame };
  }

  /** Adds the cells that reach down to this point of the row. */
  private continueMerged(row: (Writer | undefined)[]): void {
    while (this.above[row.length]?.end > this.rows.length) {
      const { cell, width } = this.above[row.length];
      row.push(cell);
      row.length += width - 1;
    }
  }

  private textOf(cell: Writer | undefined): string {
    const text = cell?.finish().lines ?? '';
    return this.isDataFrame ? text.replace(/\\[nrt]|\u00a0{2}/g, (escape) => ESCAPES[escape]) : text;
  }
}
