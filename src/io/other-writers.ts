import type { DocumentLabels } from '../engine/corpus/document.ts';

/** In a table or an export, the mark of another writer is a field of this name. */
const FIELD = 'other_writer';

/** The fields to write. */
export function fieldsWithMark({ fields, otherWriter }: DocumentLabels): Record<string, string> {
  return { ...fields, ...(otherWriter && { [FIELD]: 'yes' }) };
}

/** The labels that were read, with that field turned into the mark. */
export function withMark<T extends DocumentLabels>(labels: T): T {
  if (labels.fields?.[FIELD] === undefined) return labels;
  const { [FIELD]: mark, ...fields } = labels.fields;
  const otherWriter = labels.author !== null && /^(?:yes|true|1)$/i.test(mark);
  return { ...labels, otherWriter, fields: Object.keys(fields).length > 0 ? fields : undefined };
}
