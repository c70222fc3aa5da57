import { UserError } from '../../../notice.ts';
import type { ReadingSettings } from '../../../options/reading.ts';
import type { SourceTable } from '../source.ts';
import type { ColumnRoles } from './columns.ts';

/** The columns that the settings name, over those that were found. Undefined if they name none. */
export function columnsNamedBy(
  settings: ReadingSettings,
): (table: SourceTable, found: ColumnRoles) => ColumnRoles | undefined {
  const { labels, textColumn, authorColumn, workColumn } = settings;
  return ({ header }, found) => {
    if (!textColumn && !authorColumn && !workColumn) return undefined;
    const optional = (column: string, otherwise: number | null): number | null =>
      !column ? otherwise : column === 'none' ? null : indexOf(header, column);
    return {
      text: textColumn ? indexOf(header, textColumn) : found.text,
      // Texts to attribute need no author column, even if the corpus beside them does.
      author: labels === 'none' ? null : optional(authorColumn, found.author),
      work: optional(workColumn, found.work),
    };
  };
}

function indexOf(header: string[], column: string): number {
  const named = header.findIndex((name) => name.toLowerCase() === column.toLowerCase());
  if (named >= 0) return named;
  if (header[Number(column) - 1] !== undefined) return Number(column) - 1;
  throw new UserError('It has no column “{{column}}”. Its columns are: {{columns}}.', {
    column,
    columns: header.join(', '),
  });
}
