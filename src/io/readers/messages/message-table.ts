import { isFiledAsUnknown } from '../label-paths.ts';
import type { Message, OpenFile, SourceTable } from '../source.ts';
import { markAs } from './marks.ts';

/**
 * A row for each message, with its marks still in it: `keepOwnWords` finishes the table, once all the files are
 * read. In a file that is filed as disputed, the messages have no author.
 */
export function tableOfMessages(messages: Message[], file: OpenFile): SourceTable {
  const isDisputed = isFiledAsUnknown(file.path);
  const names = Object.keys(messages.find(({ fields }) => fields)?.fields ?? {});
  const rows = messages.map(({ sender, work, date, text, fields }) => {
    const row = [isDisputed ? '' : sender, work, text, date];
    for (const name of names) row.push(fields?.[name] ?? '');
    if (isDisputed) row.push(sender);
    return row;
  });
  const header = ['author', 'work', 'text', 'date', ...names, ...(isDisputed ? ['sender'] : [])];
  return { kind: 'table', header, rows, isMessages: true, messages };
}

export function senderless(text: string): Message {
  return { sender: '', work: '', date: '', text: markAs('senderless', text) };
}
