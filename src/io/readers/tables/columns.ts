import type { Table } from '../source.ts';

/** Indexes into a table's header. */
export interface Columns {
  text: number;
  author: number | null;
  work: number | null;
}

export interface FoundColumns extends Columns {
  /** Whether the text or the author was found by content, for want of a telling name. */
  guessed: boolean;
}

/** The surest first. */
const NAMES = {
  text: 'text texts content contents body sentence sentences passage paragraph excerpt article post message tweet review comment poem lyrics story document লেখা পাঠ পাঠ্য টেক্সট বাক্য রচনা texte texto testo tekst текст',
  author:
    'author authors authorname authorid writer writername poet লেখক লেখকেরনাম কবি autor auteur autore verfasser автор speaker user username label labels class target',
  work: 'work workid book booktitle novel title source file filename বই গ্রন্থ শিরোনাম titel titre werk',
};
const ROW_NAME = /^(?:id|.*[_ ]id|index|no|row|unnamed.*|date|year|url)$/i;
const SAMPLED_ROWS = 2000;
const LONGEST_LABEL = 80;

export function findColumns({ header, rows }: Table): FoundColumns {
  const step = Math.ceil(rows.length / SAMPLED_ROWS);
  const cellsOf = (column: number): string[] =>
    rows.flatMap((row, i) => (i % step === 0 && row[column] ? [row[column]] : []));
  const work = columnNamed(header, 'work');
  const namedText = columnNamed(header, 'text');
  const namedAuthor = columnNamed(header, 'author');
  const free = [...header.keys()].filter((column) => ![namedText, namedAuthor].includes(column));

  const text = namedText ?? best(free, (column) => cellsOf(column).join('').length + 1) ?? 0;
  const others = free.filter(
    (column) => column !== text && column !== work && !ROW_NAME.test(header[column]),
  );
  const author = namedAuthor ?? best(others, (column) => fitAsAuthors(cellsOf(column)));
  return {
    text,
    author,
    work: work === text ? null : work,
    guessed: text !== namedText || author !== namedAuthor,
  };
}

export function columnNamed(header: readonly string[], role: keyof Columns): number | null {
  const keys = header.map((name) =>
    name.length > LONGEST_LABEL ? '' : name.replace(/[\s_.:-]/g, '').toLowerCase(),
  );
  const name = NAMES[role].split(' ').find((name) => keys.includes(name));
  return name === undefined ? null : keys.indexOf(name);
}

/** Authors are short and recur, or else are names and not serial numbers. Names outrank numbers. */
function fitAsAuthors(cells: string[]): number {
  const distinct = new Set(cells).size;
  if (distinct < 2 || cells.some(({ length }) => length > LONGEST_LABEL)) return 0;
  const recurrence = 1 - distinct / cells.length;
  const areNames = !cells.some((cell) => /\d/.test(cell));
  return areNames ? 1 + recurrence : recurrence;
}

/** The column of the highest positive score. */
function best(columns: number[], score: (column: number) => number): number | null {
  const scored = columns.map((column) => [score(column), column]).filter(([score]) => score > 0);
  return scored.sort((a, b) => b[0] - a[0])[0]?.[1] ?? null;
}
