import { authorsOf } from '../../engine/corpus/document.ts';
import { AuthorNames } from '../../engine/corpus/author-names.ts';
import { groupBy } from '../../engine/numeric/arrays.ts';
import type { LabelEdits } from '../../io/files/catalogue.ts';
import { UserError, listNames } from '../../notice.ts';
import type { Exclusions } from '../../options/common.ts';
import type { DocumentEntry, FileEntry } from '../catalogue.ts';
import type { ChangeNote } from '../records.ts';
import { fileIn, type Draft } from './draft.ts';
import { withEdits } from './labels.ts';

/** Ids of documents. */
type DocumentIds = readonly number[];
type Selected<More = unknown> = { documents: DocumentIds } & More;

/** A label such as `disputed`, or none, makes them texts to attribute. */
export function relabel(draft: Draft, { documents, label }: Selected<{ label: string }>): ChangeNote {
  const author = new AuthorNames(authorsOf(draft.documents)).resolve(label);
  const count = edit(draft, documents, {
    author,
    renamed: false,
    ...(author === null && { otherWriter: false }),
  });
  return author === null
    ? { kind: 'disputed', values: { count } }
    : { kind: 'filed', values: { author, count } };
}

/** Giving an author the name of another merges the two. */
export function renameAuthor(
  draft: Draft,
  { author: before, label }: Record<'author' | 'label', string>,
): ChangeNote {
  const authors = authorsOf(draft.documents);
  if (!authors.includes(before)) {
    throw new UserError(
      'Nothing was renamed: there is no author {{author}} any more. Perhaps another tab has changed the name.',
      { author: before },
    );
  }
  const others = authors.filter((author) => author !== before);
  const after = new AuthorNames(others).resolve(label);
  const idsOf = (...names: string[]): number[] =>
    draft.documents.filter(({ author }) => author !== null && names.includes(author)).map(({ id }) => id);
  if (after === null) return relabel(draft, { documents: idsOf(before), label: '' });
  // Both sides of a merge, so that another reading of the files cannot part them again.
  update(draft, idsOf(before, after), (entry) =>
    withEdits(entry, { author: after, renamed: entry.edits?.renamed ?? true }),
  );
  return { kind: others.includes(after) ? 'merged' : 'renamed', values: { before, after } };
}

/** Each group takes the name of its first. */
export function mergeAuthors(draft: Draft, { groups }: { groups: string[][] }): ChangeNote {
  for (const [label, ...others] of groups)
    for (const author of others) renameAuthor(draft, { author, label });
  const before = listNames(groups.flatMap((group) => group.slice(1)));
  return { kind: 'merged', values: { before, after: listNames(groups.map(([first]) => first)) } };
}

export function groupIntoWork(draft: Draft, { documents, title }: Selected<{ title: string }>): ChangeNote {
  const work = title.trim();
  return { kind: 'grouped', values: { work, count: edit(draft, documents, { work }) } };
}

export function markOtherWriters(draft: Draft, { documents, on }: Selected<{ on: boolean }>): ChangeNote {
  const ids = new Set(documents);
  if (on && draft.documents.some(({ id, author }) => ids.has(id) && author === null))
    throw new UserError('A text by another writer needs that writer’s name. Set its author first.');
  const count = edit(draft, documents, { otherWriter: on });
  return { kind: on ? 'other-writers' : 'candidates', values: { count } };
}

/** An empty value removes the field. */
export function setField(draft: Draft, change: Selected<{ field: string; value: string }>): ChangeNote {
  const field = change.field.trim();
  const count = edit(draft, change.documents, { fields: { [field]: change.value.trim() } });
  return { kind: 'field-set', values: { field, count } };
}

export function leaveOut(
  draft: Draft,
  { kind, documents }: Selected<{ kind: 'leave-out' | 'put-back' }>,
): ChangeNote {
  const leftOut = kind === 'leave-out';
  const count = update(draft, documents, (entry) => ({ ...entry, leftOut }));
  return { kind: leftOut ? 'left-out' : 'put-back', values: { count } };
}

export function setAsTyped(draft: Draft, { on }: { on: boolean }): ChangeNote {
  draft.asTyped = on;
  return { kind: 'typing-changed' };
}

export function setExclusion(draft: Draft, change: { exclusion: keyof Exclusions; on: boolean }): ChangeNote {
  draft.exclusions = { ...draft.exclusions, [change.exclusion]: change.on };
  return { kind: 'exclusions-changed' };
}

/** A file goes with its last document. */
export function removeDocuments(draft: Draft, { documents }: Selected): ChangeNote {
  const ids = new Set(documents);
  const removed = selectedIn(draft, documents);
  draft.documents = draft.documents.filter(({ id }) => !ids.has(id));
  const inUse = new Set(draft.documents.map(({ file }) => file));
  const removedByFile = groupBy(removed, ({ file }) => file);
  draft.files = draft.files.flatMap((file) => {
    const { id, content } = file;
    if (!removedByFile.has(id)) return file;
    if (!inUse.has(id) || content.kind !== 'table') return [];
    const removedRows = content.removedRows.concat(removedByFile.get(id)!.map(({ row }) => row!));
    return { ...file, content: { ...content, removedRows } };
  });
  forgetEmptyDrops(draft);
  return { kind: 'removed', values: { count: removed.length } };
}

export function removeFile(draft: Draft, change: { file: number }): ChangeNote {
  const file = fileIn(draft, change.file).path;
  draft.files = draft.files.filter(({ id }) => id !== change.file);
  draft.documents = draft.documents.filter((entry) => entry.file !== change.file);
  forgetEmptyDrops(draft);
  return { kind: 'file-removed', values: { file } };
}

export function dismiss(draft: Draft, marks: Partial<Pick<FileEntry, 'seen' | 'guessedWords'>>): ChangeNote {
  draft.files = draft.files.map((file) => ({ ...file, ...marks }));
  return { kind: 'notes-dismissed' };
}

function edit(draft: Draft, documents: DocumentIds, edits: LabelEdits): number {
  return update(draft, documents, (entry) => withEdits(entry, edits));
}

/** Gives how many there were. */
function update(
  draft: Draft,
  documents: DocumentIds,
  change: (entry: DocumentEntry) => DocumentEntry,
): number {
  const selected = new Set(selectedIn(draft, documents));
  draft.documents = draft.documents.map((entry) => (selected.has(entry) ? change(entry) : entry));
  return selected.size;
}

function selectedIn(draft: Draft, documents: DocumentIds): DocumentEntry[] {
  const ids = new Set(documents);
  const selected = draft.documents.filter(({ id }) => ids.has(id));
  if (selected.length === 0)
    throw new UserError('Nothing was changed: the documents have been removed, perhaps in another tab.');
  return selected;
}

function forgetEmptyDrops(draft: Draft): void {
  const inUse = new Set(draft.files.map(({ drop }) => drop));
  draft.drops = draft.drops.filter(({ id }) => inUse.has(id));
}
