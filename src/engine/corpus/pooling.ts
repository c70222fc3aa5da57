import { UserError, listNames, notice } from '../../notice.ts';
import { groupBy } from '../numeric/arrays.ts';
import { createRun } from '../numeric/run.ts';
import { fieldsOf, valueOf, type Document } from './document.ts';

/** One document for each value of a field, in order of first use. Without a field, the documents as they are. */
export function poolDocuments(
  documents: readonly Document[],
  field: string,
  run = createRun(),
): readonly Document[] {
  if (field === '' || documents.length === 0) return documents;
  const pools = groupBy(documents, (document) => valueOf(document, field));
  const count = pools.get(null)?.length;
  pools.delete(null);
  if (pools.size === 0)
    throw new UserError('No text has a value of “{{field}}” to pool by. These have values: {{known}}.', {
      field,
      known: listNames(fieldsOf(documents)),
    });
  if (count)
    run.notify(notice('Texts without a value of “{{field}}” got no answer: {{count}}.', { field, count }));
  return Array.from(pools, ([value, own]) => ({
    name: `${field}: ${value}`,
    author: own.every(({ author }) => author === own[0].author) ? own[0].author : null,
    work: value!,
    text: own.map(({ text }) => text).join('\n\n'),
  }));
}
