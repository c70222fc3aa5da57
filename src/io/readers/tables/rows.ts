import { authorKey, isDeletedAccount } from '../../../engine/corpus/author-names.ts';
import type { Layers } from '../../../engine/corpus/document.ts';
import { UserError, notice } from '../../../notice.ts';
import type { PathLabel } from '../label-paths.ts';
import { fileNameOf } from '../paths.ts';
import { LAYER_COLUMNS, LAYER_NAMES, type ReportProblem, type Source, type SourceTable } from '../source.ts';
import { fieldColumns, type ColumnRoles } from './columns.ts';

export type Row = PathLabel & {
  text: string;
  row?: number;
  fields?: Record<string, string>;
  layers?: Layers;
};

/** How R, pandas, databases and spreadsheets write a missing value. */
const MISSING = /^(?:NA|#?N\/A|<NA>|NaN|nan|None|NULL|null)$/;

/** Every row with its labels as written. Its work is empty where the table gives none. */
export function labelRows(table: Source & SourceTable, columns: ColumnRoles): Row[] {
  const file = fileNameOf(table.path);
  const spell = firstSpellings();
  const others = fieldColumns(table, columns);
  const layered = layerColumns(table.header, columns);
  return table.rows.map((cells, row) => {
    const labelled: Row = {
      name: `${file}:${row + 1}`,
      author: labelOf(cells, columns.author),
      work: spell(labelOf(cells, columns.work)),
      text: cellOf(cells, columns.text),
      row,
    };
    const fields = others.map((i) => [table.header[i], labelOf(cells, i)]).filter(([, value]) => value);
    if (fields.length > 0) labelled.fields = Object.fromEntries(fields);
    for (const [name, i] of layered) if (cells[i]) (labelled.layers ??= {})[name] = cells[i];
    return labelled;
  });
}

/** They belong to the column `text`, and to no other that the user may choose. */
export function layerColumns(header: string[], { text }: ColumnRoles): [keyof Layers, number][] {
  const found = LAYER_NAMES.map((name): [keyof Layers, number] => [
    name,
    header.indexOf(LAYER_COLUMNS[name]),
  ]);
  return header[text] === 'text' ? found.filter(([, column]) => column >= 0) : [];
}

/** A table's texts. `answersAll` keeps the rows without a text too. */
export function rowsOf(
  table: Source & SourceTable,
  columns: ColumnRoles,
  answersAll: boolean,
  report: ReportProblem,
): Row[] {
  const all = labelRows(table, columns);
  for (const row of all) row.work ||= row.name;
  if (answersAll && !table.isMessages) return all;

  const rows = all.filter(({ text }) => /\S/.test(text));
  const gone = [...new Set(rows.map(({ author }) => author))].filter(isDeletedAccount);
  const deleted = rows.filter(({ author }) => gone.includes(author));
  if (deleted.length > 0 && !answersAll)
    report(
      notice('“{{name}}” stands for any deleted account, so its rows are texts to attribute: {{count}}.', {
        name: deleted[0].author,
        count: deleted.length,
      }),
    );
  if (table.isMessages) return writtenMessages(rows, all.length, report);
  if (rows.length === 0) throw new UserError('The table has no texts.');
  if (rows.length < all.length)
    report(
      notice('Rows without a text were left out: {{count}}, from row {{row}}.', {
        count: all.length - rows.length,
        row: all.findIndex((row, i) => row !== rows[i]) + 1,
      }),
    );
  // Merged cells, and a name written only above its first row, leave such rows.
  const unlabelled = columns.author === null ? [] : rows.filter(({ author }) => author === '');
  if (unlabelled.length > 0)
    report(
      notice('Rows without an author are texts to attribute: {{count}}, from row {{row}}.', {
        count: unlabelled.length,
        row: unlabelled[0].row! + 1,
      }),
    );
  return rows;
}

function writtenMessages(rows: Row[], total: number, report: ReportProblem): Row[] {
  if (rows.length === 0) throw new UserError('None of its messages has any text by its sender.');
  if (rows.length < total)
    report(
      notice('Messages without any text by their sender were left out: {{count}} of {{total}}.', {
        count: total - rows.length,
        total,
      }),
    );
  return rows;
}

function cellOf(cells: string[], column: number | null): string {
  const cell = column === null ? '' : (cells[column] ?? '');
  return MISSING.test(cell) ? '' : cell;
}

/** pandas writes whole numbers as 1.0 in a column that has a gap. */
function labelOf(cells: string[], column: number | null): string {
  const label = cellOf(cells, column).trim();
  return label.endsWith('.0') ? label.replace(/^(\d+)\.0$/, '$1') : label;
}

/** A title spelled in two ways would put one work on both sides of a fold. */
function firstSpellings(): (title: string) => string {
  const byKey = new Map<string, string>();
  // A table repeats a few titles many times.
  const byTitle = new Map<string, string>();
  return (title) => {
    if (!byTitle.has(title)) {
      const key = authorKey(title);
      if (!byKey.has(key)) byKey.set(key, title);
      byTitle.set(title, byKey.get(key)!);
    }
    return byTitle.get(title)!;
  };
}
