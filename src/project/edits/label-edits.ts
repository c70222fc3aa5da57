import { AuthorNames } from '../../engine/corpus/author-names.ts';
import { groupBy } from '../../engine/numeric/arrays.ts';
import type { LabelEdits } from '../../io/files/catalogue.ts';
import { UserError } from '../../notice.ts';
import type { Exclusions } from '../../options/common.ts';
import type { DocumentEntry, FileEntry } from '../catalogue.ts';
import type { ChangeNote } from '../records.ts';
import { authorsOf, fileIn, type Draft, type Edit } from './draft.ts';
import { withEdits } from './labels.ts';

/** Ids of documents. */
export type DocumentIds = readonly number[];

/** A label such as `disputed`, or none, makes them texts to attribute. */
export function relabel(selection: DocumentIds, label: string): Edit {
  return (draft): ChangeNote => {
    const author = new AuthorNames(authorsOf(draft.documents)).resolve(label);
    const count = edit(draft, selection, {
      author,
      renamed: false,
      ...(author === null && { otherWriter: false }),
    });
    return author === null
      ? { kind: 'disputed', values: { count } }
      : { kind: 'filed', values: { author, count } };
  };
}

/** Giving an author the name of another merges the two. */
export function renameAuthor(before: string, label: string): Edit {
  return (draft) => {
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
    if (after === null) return relabel(idsOf(before), '')(draft);
    // Both sides of a merge, so that another reading of the files cannot part them again.
    update(draft, idsOf(before, after), (entry) =>
      withEdits(entry, { author: after, renamed: entry.edits?.renamed ?? true }),
    );
    return { kind: others.includes(after) ? 'merged' : 'renamed', values: { before, after } };
  };
}

export function groupIntoWork(selection: DocumentIds, title: string): Edit {
  const work = title.trim();
  return (draft) => ({ kind: 'grouped', values: { work, count: edit(draft, selection, { work }) } });
}

export function markOtherWriters(selection: DocumentIds, otherWriter: boolean): Edit {
  return (draft) => {
    const ids = new Set(selection);
    if (otherWriter && draft.documents.some(({ id, author }) => ids.has(id) && author === null))
      throw new UserError('A text by another writer needs that writer’s name. Set its author first.');
    const count = edit(draft, selection, { otherWriter });
    return { kind: otherWriter ? 'other-writers' : 'candidates', values: { count } };
  };
}

/** An empty value removes the field. */
export function setField(selection: DocumentIds, name: string, value: string): Edit {
  const field = name.trim();
  return (draft) => {
    const count = edit(draft, selection, { fields: { [field]: value.trim() } });
    return { kind: 'field-set', values: { field, count } };
  };
}

export function leaveOut(selection: DocumentIds, leftOut: boolean): Edit {
  return (draft) => {
    const count = update(draft, selection, (entry) => ({ ...entry, leftOut }));
    return { kind: leftOut ? 'left-out' : 'put-back', values: { count } };
  };
}

export function setExclusion(exclusion: keyof Exclusions, on: boolean): Edit {
  return (draft) => {
    draft.exclusions = { ...draft.exclusions, [exclusion]: on };
    return { kind: 'exclusions-changed' };
  };
}

/** A file goes with its last document. */
export function removeDocuments(selection: DocumentIds): Edit {
  return (draft) => {
    const ids = new Set(selection);
    const removed = selectedIn(draft, selection);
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
  };
}

export function removeFile(fileId: number): Edit {
  return (draft) => {
    const file = fileIn(draft, fileId).path;
    draft.files = draft.files.filter(({ id }) => id !== fileId);
    draft.documents = draft.documents.filter((entry) => entry.file !== fileId);
    forgetEmptyDrops(draft);
    return { kind: 'file-removed', values: { file } };
  };
}

export function dismiss(marks: Partial<Pick<FileEntry, 'seen' | 'guessedWords'>>): Edit {
  return (draft) => {
    draft.files = draft.files.map((file) => ({ ...file, ...marks }));
    return { kind: 'notes-dismissed' };
  };
}

function edit(draft: Draft, selection: DocumentIds, edits: LabelEdits): number {
  return update(draft, selection, (entry) => withEdits(entry, edits));
}

/** Gives how many there were. */
function update(
  draft: Draft,
  selection: DocumentIds,
  change: (entry: DocumentEntry) => DocumentEntry,
): number {
  const selected = new Set(selectedIn(draft, selection));
  draft.documents = draft.documents.map((entry) => (selected.has(entry) ? change(entry) : entry));
  return selected.size;
}

function selectedIn({ documents }: Draft, selection: DocumentIds): DocumentEntry[] {
  const ids = new Set(selection);
  const selected = documents.filter(({ id }) => ids.has(id));
  if (selected.length === 0 && ids.size > 0)
    throw new UserError('Nothing was changed: the documents have been removed, perhaps in another tab.');
  return selected;
}

function forgetEmptyDrops(draft: Draft): void {
  const inUse = new Set(draft.files.map(({ drop }) => drop));
  draft.drops = draft.drops.filter(({ id }) => inUse.has(id));
}
