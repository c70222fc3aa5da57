import { authorKey } from '../../../engine/corpus/author-names.ts';
import type { Document } from '../../../engine/corpus/document.ts';
import { groupBy } from '../../../engine/numeric/arrays.ts';
import { notice, type Notice } from '../../../notice.ts';
import type { Source, SourceTable } from '../source.ts';
import { keyColumn } from './file-lists.ts';
import { labelRows } from './rows.ts';

/** Gives the documents the fields of a table that has a row for each work, or else each author. Says what it did. */
export function joinLookup(table: Source & SourceTable, documents: Document[]): Notice {
  for (const label of ['work', 'author'] as const) {
    const byLabel = groupBy(
      documents.filter((document) => document[label]),
      (document) => authorKey(document[label]!),
    );
    const find = (cell: string): Document[] | undefined => byLabel.get(authorKey(cell));
    const key = keyColumn(table, find, byLabel.size);
    if (key === undefined) continue;
    const rows = labelRows(table, { text: key, author: null, work: null }).filter(({ text }) => find(text));
    // Several rows for one label describe something else, such as an author's books.
    if (new Set(rows.map(({ text }) => find(text))).size < rows.length) continue;
    for (const { text, fields } of rows)
      for (const document of find(text)!) document.fields = { ...document.fields, ...fields };
    return notice(
      'It was read as metadata, by its column “{{column}}”. Rows that were matched: {{count}} of {{rows}}.',
      {
        column: table.header[key],
        count: rows.length,
        rows: table.rows.length,
      },
    );
  }
  return notice(
    'It holds metadata, but no column of it names the files, works or authors beside it. It was left out.',
  );
}
