import { sum } from '../../../engine/numeric/arrays.ts';
import type { Cutting, Source, SourceTable } from '../source.ts';
import { findColumns } from '../tables/columns.ts';
import { piecesOf, textOf } from './marks.ts';
import type { UncutTable } from './own-words.ts';
import { postsIn } from './posts.ts';

/** Cuts all but the senders' own words from the chats, mail and posts among the sources. */
export async function cutMessages(sources: readonly Source[]): Promise<void> {
  const tables: SourceTable[] = [];
  for (const table of sources) {
    if (table.kind !== 'table' || table.isAttachment) continue;
    const messages = table.messages ?? postsIn(table);
    if (!messages) continue;
    const column = table.isMessages ? table.header.indexOf('text') : findColumns(table).text;
    if (!table.isMessages) messages.forEach(({ text }, row) => (table.rows[row][column] = text));
    tables.push(
      Object.assign(table, { messages, cutting: { column, words: 0, cutWords: 0, isUndone: false } }),
    );
  }
  if (tables.length > 0) (await import('./own-words.ts')).keepOwnWords(tables as UncutTable[]);
  for (const table of tables)
    Object.assign(table, { messages: undefined, cutting: table.marked && table.cutting });
}

/** The table with its messages whole, or cut again. */
export function withCutting<Table extends SourceTable>(table: Table, isUndone: boolean): Table {
  const { cutting, marked, rows } = table;
  if (!cutting || !marked) return table;
  return {
    ...table,
    cutting: { ...cutting, isUndone },
    rows: rows.map((row, i) =>
      marked[i] ? row.with(cutting.column, textOf(piecesOf(marked[i]), isUndone)) : row,
    ),
  };
}

/** In per cent, of the words of all these tables. Any cut at all shows. */
export function shareCut(cuttings: readonly Cutting[]): number {
  const cut = sum(cuttings.map(({ cutWords }) => cutWords));
  return cut && Math.max(Math.round((1000 * cut) / sum(cuttings.map(({ words }) => words))) / 10, 0.1);
}
