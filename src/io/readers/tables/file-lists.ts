import { greatest } from 'd3-array';
import { median } from '../../../engine/numeric/arrays.ts';
import { foldersOf, withoutExtension } from '../paths.ts';
import type { SourceTable } from '../source.ts';
import { sampleColumns } from './columns.ts';
import { tierOf } from './headings.ts';

const FILE_NAME = /^[^\n]{1,500}\.(?:txt|docx?|odt|pdf|epub|xml|tei|x?html?|md|eml|conllu)$/i;
/** Titles and genres have fewer words than this, and texts more. */
const WORDS_OF_A_TEXT = 5;
const WORD_BREAK = /\s+|(?=[\p{sc=Han}\p{sc=Hira}\p{sc=Thai}])/u;

/** The column of a table that names files in place of holding texts. */
export function columnOfPaths(table: SourceTable): number | undefined {
  if (holdsTexts(table)) return undefined;
  return sampleColumns(table).find(({ cells }) => areFileNames(cells))?.index;
}

/**
 * Whether a column holds texts, by its heading or by its length. In a table that names files, or says that it
 * `isMetadata`, a long column is a description unless it is headed as the text.
 */
export function holdsTexts(table: SourceTable, isMetadata = false): boolean {
  const columns = sampleColumns(table);
  const others = columns.filter(({ cells }) => !areFileNames(cells));
  return others.some(({ heading, cells }) => {
    const tier = tierOf(heading, 'text');
    const words = median(cells.map((cell) => cell.slice(0, 200).split(WORD_BREAK).length));
    const isLong = words >= WORDS_OF_A_TEXT;
    if (isMetadata) return tier < 1 && isLong;
    if (tier < 1) return true;
    if (others.length < columns.length) return isLong && (tier < Infinity || words >= WORDS_OF_A_TEXT * 2);
    return isLong || (tier < Infinity && words > 1);
  });
}

/** The column whose cells `find` knows best, if it knows half of them or half of the `count` that it could. */
export function keyColumn(
  table: SourceTable,
  find: (cell: string) => unknown,
  count: number,
): number | undefined {
  const matches = table.header.map((_, column) => {
    const found = new Set(table.rows.map((row) => find(row[column] ?? '')));
    return found.size - Number(found.has(undefined));
  });
  // A column of titles may name the files just as well.
  const columns = sampleColumns(table);
  const best = greatest(matches.keys(), (i) => matches[i] + Number(areFileNames(columns[i].cells)) / 2) ?? 0;
  return matches[best] >= Math.max(1, Math.min(table.rows.length, count) / 2) ? best : undefined;
}

/**
 * Finds the file that a table's cell names: by as much of the end of its path as tells it from the others, with
 * or without the extension. Files in or under the table's own folder come first.
 */
export function fileFinder<F extends { path: string }>(
  tablePath: string,
  files: readonly F[],
): (cell: string) => F | undefined {
  const folder = foldersOf(tablePath).join('/');
  const near = files.filter(({ path }) => path.startsWith(`${folder}/`));
  const byEnding = new Map<string, F | null>();
  for (const file of near.length > 0 ? near : files)
    for (const ending of new Set([...endingsOf(file.path), ...endingsOf(withoutExtension(file.path))]))
      byEnding.set(ending, byEnding.has(ending) ? null : file);
  return (cell) => {
    if (cell.length > 1000) return undefined;
    const known = endingsOf(cell).find((ending) => byEnding.has(ending));
    return known === undefined ? undefined : (byEnding.get(known) ?? undefined);
  };
}

/** The longest first. */
function endingsOf(path: string): string[] {
  const parts = path
    .trim()
    .normalize()
    .toLowerCase()
    .split(/[\\/]+/);
  return parts.map((_, i) => parts.slice(i).join('/')).filter(Boolean);
}

function areFileNames(cells: string[]): boolean {
  return cells.filter((cell) => FILE_NAME.test(cell.trim())).length > 0.8 * cells.length;
}
