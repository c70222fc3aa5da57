import { groupBy } from '../../engine/numeric/arrays.ts';
import { notice, type Notice } from '../../notice.ts';
import { findSidecars, folderOf, holdsAnswers, reasonToSetAside } from './companions.ts';
import { stemOf } from './paths.ts';
import { reasonOf } from './read-source.ts';
import type { About, Prose, Source, Table } from './source.ts';
import { findColumns, type Columns } from './tables/columns.ts';
import { columnOfPaths, fileFinder, holdsTexts, keyColumn } from './tables/file-lists.ts';
import { labelRows } from './tables/rows.ts';

export type ChooseColumns = (table: Source & Table, found: Columns) => Columns | undefined;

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
  lists: Map<Source, Columns>;
}

const METADATA = /(?:^|[_. -])meta(?:data)?(?:$|[_. -])/i;

/** Tells texts from the files that describe them, and gathers what those say. */
export function sortSources(sources: readonly Source[], chooseColumns?: ChooseColumns): SortedSources {
  const sorted: SortedSources = { statements: new Map(), setAside: new Map(), lists: new Map() };
  for (const source of sources) {
    const reason = sources.length > 1 && reasonToSetAside(source);
    if (reason) sorted.setAside.set(source, reason);
    else if (source.kind === 'text') sorted.statements.set(source, { ...source.about, by: 'header' });
  }
  takeSidecars(sorted);
  for (const table of sources) {
    if (table.kind !== 'table' || (sorted.setAside.has(table) && !holdsAnswers(table))) continue;
    try {
      takeList(sorted, table, chooseColumns);
    } catch (error) {
      sorted.setAside.set(table, reasonOf(error));
    }
  }
  return sorted;
}

function takeSidecars({ statements, setAside }: SortedSources): void {
  const sidecars = findSidecars([...statements.keys()]);
  if (sidecars.size === 0) return;
  const byFolder = groupBy(statements, ([source]) => folderOf(source));
  for (const [field, files] of sidecars) {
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

/** A `metadata.csv`, a table of paths or a truth file: a row for each of the files beside it. */
function takeList(sorted: SortedSources, table: Source & Table, chooseColumns?: ChooseColumns): void {
  const { statements, setAside, lists } = sorted;
  const isMetadata = METADATA.test(stemOf(table.path));
  if (holdsTexts(table)) return;
  const paths = columnOfPaths(table);
  const find = fileFinder(table.path, [...statements.keys()]);
  const mayList = isMetadata || paths !== undefined || !holdsTexts(table, true);
  const key = mayList && statements.size > 0 ? keyColumn(table, find, statements.size) : undefined;
  if (key === undefined) {
    if (setAside.has(table) || holdsTexts(table, true)) return;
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
    else if (isMetadata)
      setAside.set(
        table,
        notice('It holds metadata, but no column of it names the files beside it. It was left out.'),
      );
    return;
  }

  const { guessed, ...found } = findColumns(table, key);
  // Among metadata, a column that only looks like authors is as likely a genre.
  if (guessed.includes('author') && table.headerRow !== 0) found.author = null;
  const columns = { ...(chooseColumns?.(table, found) ?? found), text: key };
  const by = holdsAnswers(table) ? 'answers' : 'list';
  const rows = labelRows(table, columns).filter(({ text }) => find(text));
  for (const { text, author, work, fields } of rows) {
    const statement = statements.get(find(text)!)!;
    if (columns.author !== null) Object.assign(statement, { author, by });
    statement.title = work || statement.title;
    if (fields) statement.fields = { ...statement.fields, ...fields };
  }
  lists.set(table, columns);
  const counts = { count: rows.length, rows: table.rows.length };
  setAside.set(
    table,
    by === 'answers'
      ? notice('It holds answers, which label the texts only under the rule “metadata”.')
      : notice(
          'It describes the files that it names, and was read as their metadata. Rows whose file was found: {{count}} of {{rows}}.',
          counts,
        ),
  );
}
