import { LIMITS } from '../../engine/corpus/limits.ts';
import { UserError, type Notice } from '../../notice.ts';
import { BlockWriter } from '../blocks.ts';
import { summarise, type Catalogue, type DocumentEntry } from '../catalogue.ts';
import { loadState } from '../corpus.ts';
import { commitStep } from '../history.ts';
import { newId } from '../records.ts';

/** A corpus being changed. An edit replaces its lists, and leaves their items as they are. */
export interface Draft extends Catalogue {
  projectId: string;
  nextId: number;
  /** Apart, so that training never loads the originals. */
  texts: BlockWriter;
  originals: BlockWriter;
}

/** Says what it changed, for Undo. */
export type Edit = (draft: Draft) => Notice | Promise<Notice>;

/** Applies an edit as one step. If another tab changes the corpus meanwhile, it is applied on top of that. */
export async function applyEdit(projectId: string, edit: Edit): Promise<void> {
  const { project, catalogue: before } = await loadState(projectId);
  const { nextId } = project;
  const draft = { ...before, projectId, nextId, texts: new BlockWriter(), originals: new BlockWriter() };
  const change = await edit(draft);

  const { drops, files, documents, exclusions } = draft;
  const trainsAlike = exclusions === before.exclusions && areSame(documents, before.documents);
  const revision = trainsAlike ? before.revision : newId();
  const catalogue = { revision, drops, files, documents, exclusions };
  if (summarise(catalogue).authors.length > LIMITS.authors) {
    throw new UserError(
      'This would make more than the limit of {{limit}} authors, so nothing was changed. Check the labels.',
      { limit: LIMITS.authors },
    );
  }
  const blocks = new Map([...draft.texts.blocks, ...draft.originals.blocks]);
  const isSaved = await commitStep(project, { change, catalogue, blocks, nextId: draft.nextId });
  if (!isSaved) await applyEdit(projectId, edit);
}

/** Every author named in the documents, left out or not. */
export function authorsOf(documents: readonly DocumentEntry[]): string[] {
  return [...new Set(documents.flatMap(({ author }) => author ?? []))];
}

function areSame(documents: DocumentEntry[], others: DocumentEntry[]): boolean {
  const fields = ['id', 'name', 'author', 'work', 'leftOut', 'block', 'index'] as const;
  return (
    documents.length === others.length &&
    documents.every((entry, i) => fields.every((field) => entry[field] === others[i][field]))
  );
}
