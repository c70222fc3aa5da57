import { greatest, least } from 'd3-array';
import { groupBy, mean, totalLength } from '../../../engine/numeric/arrays.ts';
import { isLayerColumn, type SourceTable } from '../source.ts';
import { isOfAnother, tierOf, wordsOf, type ColumnRole } from './headings.ts';

export { columnNamed } from './headings.ts';

/** Indexes into a table's header. */
export interface ColumnRoles {
  text: number;
  author: number | null;
  work: number | null;
}

export interface FoundColumns extends ColumnRoles {
  /** The roles that content decided, for want of a telling heading or between headings that tell as much. */
  guessed: ColumnRole[];
}

interface ColumnProfile {
  index: number;
  heading: string;
  /** Of a sample of the rows, which is the same for every column. */
  cells: string[];
}

const SAMPLED_ROWS = 2000;
const LONGEST_LABEL = 80;
/** A column with longer cells than this, on average, is a second text and no metadata. */
const LONGEST_FIELD = 200;
/** The tier of `label`, which need not be an author, and of `source`, which need not be a work. */
const GENERIC = 2;
const ROW_NAME = /^(?:id|.*[_ ]id|index|no|nr|row|unnamed.*|date|year|url)$/i;
/** Headings of a text, or else of its title. */
const PIECE = /^(?:story|document|doc|poem|essay|article|গল্প|কবিতা|রচনা)$/i;
const NUMBER = /^\s*(?:[-+]?[\d.,]+(?:e[-+]?\d+)?%?|NA|NaN)?\s*$/i;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Thai}].{4}/u;
const CLASS_WORD =
  /^(?:pos(?:itive)?|neg(?:ative)?|neu(?:tral)?|true|false|yes|no|spam|ham|fake|real|train|test|dev|m|f|(?:fe)?male)$/i;

/** Headings propose, and contents decide between rivals. Pass `text` where that column is known, or is past the last. */
export function findColumns(table: Pick<SourceTable, 'header' | 'rows'>, text?: number): FoundColumns {
  const columns = sampleColumns(table).filter(({ heading }) => !isLayerColumn(heading));
  const given = columns.find(({ index }) => index === text);
  const texts = text === undefined ? findText(columns) : { column: given, isGuess: false };
  const others = columns.filter((column) => column !== texts.column);
  const authors = findAuthor(others.filter(({ heading }) => tierOf(heading, 'work') === Infinity));
  const works = findWork(others, authors.column);
  return {
    text: texts.column?.index ?? 0,
    author: authors.column?.index ?? null,
    work: works?.index ?? null,
    guessed: [texts.isGuess && 'text', authors.isGuess && 'author'].filter(Boolean) as ColumnRole[],
  };
}

/** The columns that become metadata: all the others, but for a bare row number and further texts. */
export function fieldColumns(table: SourceTable, { text, author, work }: ColumnRoles): number[] {
  return sampleColumns(table)
    .filter(({ index, heading }) => ![text, author, work].includes(index) && !isLayerColumn(heading))
    .filter(({ index, heading }) => index > 0 || !/^(?:1|unnamed.*)$/i.test(heading))
    .filter((column) => lengthOf(column) > 0 && lengthOf(column) <= LONGEST_FIELD * column.cells.length)
    .map(({ index }) => index);
}

/** Numbers beside a column or two of words or names, as in a table of frequencies. A heading may be any word there. */
export function holdsOnlyNumbers(table: SourceTable, { text, guessed }: FoundColumns): boolean {
  const columns = sampleColumns(table);
  const others = columns.filter(({ cells }) => !cells.every((cell) => NUMBER.test(cell)));
  const numeric = columns.length - others.length;
  const wordsIn = ({ cells }: ColumnProfile): number =>
    mean(cells.map((cell) => cell.slice(0, 99).trim().split(/\s+/).length));
  const isLabel = (column: ColumnProfile): boolean =>
    wordsIn(column) < (numeric > 2 ? 4 : 1.2) &&
    lengthOf(column) < 40 * column.cells.length &&
    !UNSPACED.test(column.cells[0]);
  const isNamed = !guessed.includes('text') && others.some(({ index }) => index === text);
  return !isNamed && numeric >= others.length && others.every(isLabel) && lengthOf(columns[text]) > 0;
}

export function sampleColumns({ header, rows }: Pick<SourceTable, 'header' | 'rows'>): ColumnProfile[] {
  const step = Math.ceil(rows.length / SAMPLED_ROWS);
  const sample = rows.filter((_, i) => i % step === 0);
  return header.map((heading, index) => ({ index, heading, cells: sample.map((row) => row[index] ?? '') }));
}

interface Found {
  column?: ColumnProfile;
  isGuess: boolean;
}

/** The surest heading over enough of the table's text, or else the column that has the most. */
function findText(columns: ColumnProfile[]): Found {
  const exact = namedExactly(columns, 'text');
  if (exact) return { column: exact, isGuess: false };
  const free = columns.filter(({ heading }) => tierOf(heading, 'author', 1) === Infinity);
  const longest = greatest(free, lengthOf);
  const enough = longest ? lengthOf(longest) / 4 : 0;
  const named = free.filter(
    (column) => tierOf(column.heading, 'text') < Infinity && lengthOf(column) >= enough,
  );
  const column = least(
    named,
    (a, b) => tierOf(a.heading, 'text') - tierOf(b.heading, 'text') || lengthOf(b) - lengthOf(a),
  );
  return { column: column ?? longest, isGuess: !column };
}

function findAuthor(columns: ColumnProfile[]): Found {
  const exact = namedExactly(columns, 'author');
  if (exact) return { column: exact, isGuess: false };
  const rivals = columns
    .filter(({ heading }) => !isOfAnother(heading))
    .map((column) => ({ column, tier: authorTier(column), fit: fitAsAuthors(column.cells.filter(Boolean)) }))
    .filter(({ column, tier, fit }) => tier < Infinity || (fit > 0 && !ROW_NAME.test(column.heading)));
  const best = least(rivals, (a, b) => (a.tier === b.tier ? b.fit - a.fit : a.tier - b.tier));
  if (!best) return { isGuess: false };
  const isClose = rivals.some((rival) => rival !== best && rival.tier >= GENERIC && rival.tier < GENERIC + 1);
  return { column: best.column, isGuess: best.tier > GENERIC || (best.tier === GENERIC && isClose) };
}

/** `name` and `Penned by` rank with `label` if their cells recur, and a `label` of `pos` and `neg` counts as none. */
function authorTier({ heading, cells }: ColumnProfile): number {
  const words = wordsOf(heading);
  const recurs = new Set(cells).size <= cells.length / 2;
  const isVague = /^(?:(?:full |screen )?name|নাম|from|\S+ by)$/.test(words.join(' '));
  const tier = isVague && recurs ? GENERIC : tierOf(heading, 'author');
  if (tier < GENERIC || tier === Infinity) return tier;
  return cells.every((cell) => cell === '' || CLASS_WORD.test(cell)) ? Infinity : tier;
}

/** Authors are short and recur, or else are names and not serial numbers. Names outrank numbers and classes. */
function fitAsAuthors(cells: string[]): number {
  const distinct = new Set(cells).size;
  if (distinct < 2 || cells.some(({ length }) => length > LONGEST_LABEL)) return 0;
  const recurrence = 1 - distinct / cells.length;
  const shareOf = (fits: (cell: string) => boolean): number => mean(cells.map((cell) => Number(fits(cell))));
  const areNames = shareOf((cell) => /\d/.test(cell) || CLASS_WORD.test(cell)) < 0.2;
  return recurrence + (areNames ? 1 + shareOf((cell) => !/^\s*\p{Ll}/u.test(cell)) / 2 : 0);
}

/** A work has one author, so a column whose values do outranks a surer heading whose values do not. */
function findWork(columns: ColumnProfile[], authors?: ColumnProfile): ColumnProfile | undefined {
  const rivals = columns.flatMap((column) => {
    const recurs = new Set(column.cells).size <= column.cells.length / 2;
    const areTitles =
      recurs && PIECE.test(column.heading) && column.cells.every(({ length }) => length <= LONGEST_LABEL);
    const tier = areTitles ? 1 : tierOf(column.heading, 'work');
    if (tier === Infinity || lengthOf(column) === 0) return [];
    const works = [...groupBy(column.cells.keys(), (row) => column.cells[row]).values()];
    const shared = works.filter((rows) => new Set(rows.map((row) => authors?.cells[row])).size > 1);
    const isNested = shared.length <= works.length / 5;
    // A `source` that all authors share, such as a website, is no work.
    if (tier >= GENERIC && works.length === 1 && !isNested) return [];
    // `sentence_id` numbers the rows, or the sentences of every book alike.
    const isSerial = /^(?:id|no|number)$/.test(wordsOf(column.heading).at(-1)!) && tier > 0;
    return isSerial && !(isNested && works.length < column.cells.length) ? [] : [{ column, tier, isNested }];
  });
  const best = least(rivals, (a, b) => Number(b.isNested) - Number(a.isNested) || a.tier - b.tier);
  return namedExactly(columns, 'work') ?? best?.column;
}

function namedExactly(columns: ColumnProfile[], role: ColumnRole): ColumnProfile | undefined {
  return columns.find(({ heading }) => heading.trim().toLowerCase() === role);
}

function lengthOf({ cells }: ColumnProfile): number {
  return totalLength(cells);
}

/** Columns that were chosen may be gone, once the table is read in another shape. */
export function fitsHeader({ text, author, work }: ColumnRoles, header: string[]): boolean {
  return Math.max(text, author ?? 0, work ?? 0) < header.length;
}
