import type { Document } from '../engine/corpus/document.ts';
import { read, type Reading } from './database.ts';
import { projectIn } from './projects.ts';
import type { Catalogue, DocumentEntry } from './records.ts';

export interface LoadedCorpus {
  revision: string;
  documents: (Document & { id: number })[];
}

/** The documents that the user has not left out, or those of them that `wanted` picks, with their texts. */
export function loadDocuments(
  projectId: string,
  wanted: (entry: DocumentEntry) => boolean = () => true,
): Promise<LoadedCorpus> {
  return read(['projects', 'catalogues', 'blocks'], async (tx) => {
    const { revision, documents } = await catalogueIn(tx, projectId);
    const entries = documents.filter((entry) => !entry.leftOut && wanted(entry));
    const texts = await textsIn(tx, projectId, entries);
    return {
      revision,
      documents: entries.map(({ id, name, author, work }, i) => ({ id, name, author, work, text: texts[i] })),
    };
  });
}

/** What a model is trained on. */
export function loadTrainingDocuments(projectId: string): Promise<LoadedCorpus> {
  return loadDocuments(projectId, ({ author }) => author !== null);
}

/** Labels and word counts, without any text. */
export function loadCatalogue(projectId: string): Promise<Catalogue> {
  return read(['projects', 'catalogues'], (tx) => catalogueIn(tx, projectId));
}

async function catalogueIn(tx: Reading, projectId: string): Promise<Catalogue> {
  const { revision } = await projectIn(tx, projectId);
  return (await tx.objectStore('catalogues').get([projectId, revision])) ?? { revision, documents: [] };
}

async function textsIn(tx: Reading, projectId: string, entries: DocumentEntry[]): Promise<string[]> {
  const blocks = new Map<string, unknown[]>();
  for (const { block } of entries)
    if (!blocks.has(block)) blocks.set(block, (await tx.objectStore('blocks').get([projectId, block]))!);
  return entries.map(({ block, index }) => blocks.get(block)![index] as string);
}
