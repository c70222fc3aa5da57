import type { DocumentLabels } from '../../engine/corpus/document.ts';
import type { LabelEdits } from '../../io/files/catalogue.ts';

type Labelled = DocumentLabels & { edits?: LabelEdits };

/** The labels with the user's edits laid over them, and remembered for the next reading of the file. */
export function withEdits<T extends Labelled>(labels: T, added?: LabelEdits): T {
  if (!added) return labels;
  const { renamed: _, fields: addedFields, ...set } = added;
  const edits = { ...labels.edits, ...added };
  if (!addedFields) return { ...labels, ...set, edits };
  edits.fields = { ...labels.edits?.fields, ...addedFields };
  const fields = Object.entries({ ...labels.fields, ...addedFields }).filter(([, value]) => value !== '');
  return { ...labels, ...set, edits, fields: fields.length > 0 ? Object.fromEntries(fields) : undefined };
}

/** A new name for a label of one column says nothing of the labels in another. */
export function withoutRenaming(edits: LabelEdits = {}): LabelEdits {
  const { author: _, renamed, ...others } = edits;
  return renamed ? others : edits;
}
