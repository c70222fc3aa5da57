import { AuthorNames } from '../../engine/corpus/author-names.ts';
import { groupBy } from '../../engine/numeric/arrays.ts';
import { notice } from '../../notice.ts';
import type { Exclusions } from '../../options/common.ts';
import type { DocumentEntry } from '../catalogue.ts';
import { authorsOf, type Draft, type Edit } from './draft.ts';

/** Ids of documents. */
export type Selection = readonly number[];

/** A label such as `disputed`, or none, makes them texts to attribute. */
export function relabel(selection: Selection, label: string): Edit {
  return (draft) => {
    const author = new AuthorNames(authorsOf(draft.documents)).resolve(label);
    const count = update(draft, selection, { author });
    return author === null
      ? notice('Marked as disputed: {{count}}', { count })
      : notice('Filed under {{author}}: {{count}}', { author, count });
  };
}

/** Giving an author the name of another merges the two. */
export function renameAuthor(before: string, label: string): Edit {
  return (draft) => {
    const others = authorsOf(draft.documents).filter((author) => author !== before);
    const after = new AuthorNames(others).resolve(label);
    const own = draft.documents.filter(({ author }) => author === before).map(({ id }) => id);
    const count = update(draft, own, { author: after });
    if (after === null) return notice('Marked as disputed: {{count}}', { count });
    return others.includes(after)
      ? notice('Merged {{before}} into {{after}}', { before, after })
      : notice('Renamed {{before}} to {{after}}', { before, after });
  };
}

export function groupIntoWork(selection: Selection, title: string): Edit {
  const work = title.trim();
  return (draft) =>
    notice('Grouped into the work {{work}}: {{count}}', { work, count: update(draft, selection, { work }) });
}

export function leaveOut(selection: Selection, leftOut: boolean): Edit {
  return (draft) => {
    const count = update(draft, selection, { leftOut });
    return leftOut ? notice('Left out: {{count}}', { count }) : notice('Put back: {{count}}', { count });
  };
}

export function setExclusion(exclusion: keyof Exclusions, on: boolean): Edit {
  return (draft) => {
    draft.exclusions = { ...draft.exclusions, [exclusion]: on };
    return notice('Changed what is kept out of training');
  };
}

/** A file goes with its last document. */
export function removeDocuments(selection: Selection): Edit {
  return (draft) => {
    const ids = new Set(selection);
    const removed = draft.documents.filter(({ id }) => ids.has(id));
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
    return notice('Removed: {{count}}', { count: removed.length });
  };
}

export function removeFile(fileId: number): Edit {
  return (draft) => {
    const file = draft.files.find(({ id }) => id === fileId)?.path ?? '';
    draft.files = draft.files.filter(({ id }) => id !== fileId);
    draft.documents = draft.documents.filter((entry) => entry.file !== fileId);
    forgetEmptyDrops(draft);
    return notice('Removed {{file}}', { file });
  };
}

export function dismissProblems(): Edit {
  return (draft) => {
    draft.files = draft.files.map((file) => ({ ...file, seen: true }));
    return notice('Dismissed the notes on files');
  };
}

function update(draft: Draft, selection: Selection, change: Partial<DocumentEntry>): number {
  const ids = new Set(selection);
  draft.documents = draft.documents.map((entry) => (ids.has(entry.id) ? { ...entry, ...change } : entry));
  return ids.size;
}

function forgetEmptyDrops(draft: Draft): void {
  const inUse = new Set(draft.files.map(({ drop }) => drop));
  draft.drops = draft.drops.filter(({ id }) => inUse.has(id));
}
