import { authorsOf } from '../../engine/corpus/document.ts';
import { LIMITS } from '../../engine/corpus/limits.ts';
import type { Run } from '../../engine/numeric/run.ts';
import type { Remark } from '../../io/files/catalogue.ts';
import { UserError, type Notice } from '../../notice.ts';
import { BlockWriter } from '../blocks.ts';
import type { Catalogue, DocumentEntry, FileEntry } from '../catalogue.ts';
import { loadState } from '../corpus.ts';
import { commitStep } from '../history.ts';
import { newId, type ChangeNote } from '../records.ts';
import { TokenCache } from '../token-cache.ts';

/** A corpus being changed. An edit replaces its lists, and leaves their items as they are. */
export interface Draft extends Catalogue {
  projectId: string;
  nextId: number;
  run: Run;
  /** Apart, so that training never loads the originals. */
  texts: BlockWriter;
  originals: BlockWriter;
  /** Of the texts that the edit has read. */
  tokens: TokenCache;
  toRemark(notice: Notice): Remark;
}

/** The page's translations, by English template. */
export type Bengali = Partial<Record<string, string>>;

/** Says what it changed, for Undo. */
export type Edit<Request = never> = (draft: Draft, request: Request) => ChangeNote | Promise<ChangeNote>;

/** Applies an edit as one step. If another tab changes the corpus meanwhile, it is applied on top of that. */
export async function applyEdit(
  projectId: string,
  edit: Edit<void>,
  run: Run,
  bengali: Bengali,
): Promise<TokenCache> {
  const { project, catalogue: before } = await loadState(projectId);
  const draft: Draft = {
    ...before,
    projectId,
    run,
    nextId: project.nextId,
    texts: new BlockWriter(),
    originals: new BlockWriter(),
    tokens: new TokenCache(before.asTyped),
    toRemark: ({ template, values }) => ({ wording: { en: template, bn: bengali[template] }, values }),
  };
  const change = await edit(draft);

  const { drops, files, documents, exclusions, asTyped } = draft;
  const trainsAlike =
    exclusions === before.exclusions && asTyped === before.asTyped && areSame(documents, before.documents);
  const revision = trainsAlike ? before.revision : newId();
  const catalogue = { ...before, revision, drops, files, documents, exclusions, asTyped };
  if (authorsOf(documents.filter(({ leftOut }) => !leftOut)).length > LIMITS.authors) {
    throw new UserError(
      'This would make more than the limit of {{limit}} authors, so nothing was changed. Check the labels.',
      { limit: LIMITS.authors },
    );
  }
  const blocks = new Map([...draft.texts.blocks, ...draft.originals.blocks]);
  const isSaved = await commitStep(project, { change, catalogue, blocks, nextId: draft.nextId });
  return isSaved ? draft.tokens : applyEdit(projectId, edit, run, bengali);
}

export function fileIn({ files }: Draft, id: number): FileEntry {
  const file = files.find((candidate) => candidate.id === id);
  if (!file) throw new UserError('That file has been removed, perhaps in another tab.');
  return file;
}

function areSame(documents: DocumentEntry[], others: DocumentEntry[]): boolean {
  const keys = ['id', 'name', 'author', 'work', 'otherWriter', 'leftOut', 'block', 'index'] as const;
  const isSame = (a: DocumentEntry, b: DocumentEntry): boolean =>
    keys.every((key) => a[key] === b[key]) && JSON.stringify(a.fields) === JSON.stringify(b.fields);
  return (
    documents.length === others.length &&
    documents.every((entry, i) => entry === others[i] || isSame(entry, others[i]))
  );
}
