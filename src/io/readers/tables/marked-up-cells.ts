import { notice } from '../../../notice.ts';
import type { OpenFile, SourceTable } from '../source.ts';
import { findColumns } from './columns.ts';

/** Only tags that nobody types by chance: a message may hold `<3` or `<NAME>`. */
const HTML_TAG = /<(?:br ?\/?|p|\/(?:p|div|span|a|b|i|em|strong|li|h\d))>/i;
/** A line break that a script wrote as a backslash and a letter. Not in a path or a formula, which have others. */
const ESCAPED_BREAK = /(?:\\r)?\\n/g;
const OTHER_BACKSLASH = /\\[^nrt'"]|\b[A-Z]:\\/;

/** Scraped tables hold HTML or escaped line breaks in their texts, whose letters would count as words. */
export async function withPlainCells(table: SourceTable, file: OpenFile): Promise<SourceTable> {
  const { text: column } = findColumns(table);
  const isEscaped = (cell: string): boolean =>
    cell.includes('\\n') && !cell.includes('\n') && !OTHER_BACKSLASH.test(cell);
  const isHtml = (cell: string): boolean => cell.includes('<') && HTML_TAG.test(cell);
  const marked = new Set(table.rows.filter(({ [column]: cell = '' }) => isEscaped(cell) || isHtml(cell)));
  if (marked.size === 0) return table;

  const [{ readMarkup }, { HTML }] = await Promise.all([
    import('../markup/markup.ts'),
    import('../formats/html.ts'),
  ]);
  const plain = (cell: string): string => {
    const lines = isEscaped(cell) ? cell.replace(ESCAPED_BREAK, '\n').replaceAll('\\t', ' ') : cell;
    return isHtml(lines) ? readMarkup(lines, HTML).text : lines;
  };
  file.warn(
    notice('Texts with HTML markup or escaped line breaks were made plain: {{count}}.', {
      count: marked.size,
    }),
  );
  return {
    ...table,
    rows: table.rows.map((row) => (marked.has(row) ? row.with(column, plain(row[column])) : row)),
  };
}
