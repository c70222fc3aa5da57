import { groupBy } from '../../engine/numeric/arrays.ts';
import { notice, type Notice } from '../../notice.ts';
import {
  findSidecars,
  folderOf,
  hasSidecarName,
  holdsAnswers,
  isMetadata,
  reasonToSetAside,
} from './companions.ts';
import { stemOf, withoutExtension } from './paths.ts';
import { reasonOf } from './read-source.ts';
import type { About, Prose, Source, SourceTable } from './source.ts';
import { findColumns, type ColumnRoles } from './tables/columns.ts';
import { columnOfPaths, fileFinder, holdsTexts, keyColumn } from './tables/file-lists.ts';
import { labelRows, type Row } from './tables/rows.ts';

export type ChooseColumns = (table: Source & SourceTable, found: ColumnRoles) => ColumnRoles | undefined;

/** What is known of a prose file besides its path. */
export interface Statement extends About {
  /** Who names the author. A list is the user's own word; answers label a text only on request. */
  by: 'header' | 'list' | 'answers';
}

export interface SortedSources {
  /** The files that are texts. */
  statements: Map<Source & Prose, Statement>;
  /** The files that are none, and why. Those set aside together share one notice. */
  setAside: Map<Source, Notice>;
  /** The tables that list files. Their `text` is the column that names them. */
  lists: Map<Source, ColumnRoles>;
  /** Metadata that names no files, and may name authors or works. */
  lookups: (Source & SourceTable)[];
}

/** Tells texts from the files that describe them, and gathers what those say. */
export function sortSources(sources: readonly Source[], chooseColumns?: ChooseColumns): SortedSources {
  const sorted: SortedSources = { statements: new Map(), setAside: new Map(), lists: new Map(), lookups: [] };
  for (const source of sources) {
    const reason = sources.length > 1 && reasonToSetAside(source);
    if (reason) sorted.setAside.set(source, reason);
    else if (source.kind === 'text') sorted.statements.set(source, { ...source.about, by: 'header' });
  }
  takeSidecars(sorted);
  const tables = sources
    .filter((source) => source.kind === 'table')
    .filter((table) => !table.about && !table.isAttachment && !holdsTexts(table, isMetadata(table)));
  takeRecords(sorted, tables);
  for (const table of tables.filter((table) => !sorted.setAside.has(table) || holdsAnswers(table)))
    try {
      takeList(sorted, table, chooseColumns);
    } catch (error) {
      sorted.setAside.set(table, reasonOf(error));
    }
  return sorted;
}

function takeSidecars({ statements, setAside }: SortedSources): void {
  const byFolder = groupBy(statements, ([source]) => folderOf(source));
  for (const [field, files] of findSidecars([...statements.keys()])) {
    const reason = notice(
      'Files of this name describe the texts beside them, and became the field “{{field}}”: {{count}}.',
      {
        field,
        count: files.length,
      },
    );
    for (const file of files) {
      statements.delete(file);
      setAside.set(file, reason);
      for (const [, statement] of byFolder.get(folderOf(file))!)
        statement.fields = { ...statement.fields, [field]: file.text.trim() };
    }
  }
}

/** One record: `Gora.json` beside `Gora.txt`, or `info.json` in the folder of the texts that it describes. */
function takeRecords({ statements, setAside }: SortedSources, tables: (Source & SourceTable)[]): void {
  if (tables.length === 0) return;
  const byName = groupBy(statements, ([{ path }]) => withoutExtension(path));
  const byFolder = groupBy(statements, ([source]) => folderOf(source));
  const describedBy = (table: Source & SourceTable): [Source, Statement][] =>
    byName.get(withoutExtension(table.path)) ??
    (hasSidecarName(table) && table.headerRow === undefined ? (byFolder.get(folderOf(table)) ?? []) : []);
  const records = tables.filter((table) => table.rows.length === 1 && describedBy(table).length > 0);
  const reason = notice(
    'Files like this describe the text beside them, and were read as its metadata: {{count}}.',
    {
      count: records.length,
    },
  );
  for (const table of records) {
    const columns = describingColumns(table, table.header.length);
    const [row] = labelRows(table, columns);
    for (const [, statement] of describedBy(table)) state(statement, row, columns, 'list');
    setAside.set(table, reason);
  }
}

/** A `metadata.csv`, a table of paths or a truth file: a row for each of the files beside it. */
function takeList(sorted: SortedSources, table: Source & SourceTable, chooseColumns?: ChooseColumns): void {
  const { statements, setAside, lists } = sorted;
  const find = fileFinder(table.path, [...statements.keys()]);
  const key = statements.size > 0 ? keyColumn(table, find, statements.size) : undefined;
  if (key === undefined) return takeUnmatched(sorted, table);

  const found = describingColumns(table, key);
  const columns = { ...(chooseColumns?.(table, found) ?? found), text: key };
  const by = holdsAnswers(table) ? 'answers' : 'list';
  const rows = labelRows(table, columns).filter(({ text }) => find(text));
  for (const row of rows) state(statements.get(find(row.text)!)!, row, columns, by);
  lists.set(table, columns);
  setAside.set(
    table,
    by === 'answers'
      ? notice('It holds answers, which label the texts only under the rule “metadata”.')
      : notice(
          'It describes the files that it names, and was read as their metadata. Rows whose file was found: {{count}} of {{rows}}.',
          {
            count: rows.length,
            rows: table.rows.length,
          },
        ),
  );
}

function takeUnmatched({ setAside, lookups }: SortedSources, table: Source & SourceTable): void {
  if (setAside.has(table) || holdsTexts(table)) return;
  const paths = columnOfPaths(table);
  if (paths !== undefined)
    setAside.set(
      table,
      notice(
        'It lists the paths of files, such as “{{path}}”, that were not given. Add them together with it.',
        {
          path: table.rows[0][paths] ?? '',
        },
      ),
    );
  else if (isMetadata(table) || /^(?:authors|works)$/i.test(stemOf(table.path))) lookups.push(table);
}

/** Among metadata, a column that only looks like authors is as likely a genre. */
function describingColumns(table: SourceTable, key: number): ColumnRoles {
  const { guessed, author, work } = findColumns(table, key);
  return { text: key, author: guessed.includes('author') && table.headerRow !== 0 ? null : author, work };
}

function state(
  statement: Statement,
  { author, work, fields }: Row,
  columns: ColumnRoles,
  by: Statement['by'],
): void {
  if (columns.author !== null) Object.assign(statement, { author, by });
  statement.title = work || statement.title;
  if (fields) statement.fields = { ...statement.fields, ...fields };
}
