import type { Document } from '../engine/corpus/document.ts';
import type { Block, Place } from './blocks.ts';
import { emptyCatalogue, type Catalogue, type DocumentEntry } from './catalogue.ts';
import { read, type Reading } from './database.ts';
import { projectIn } from './projects.ts';
import type { Project } from './records.ts';

export interface LoadedCorpus extends Pick<Catalogue, 'revision' | 'exclusions'> {
  documents: (Document & { id: number })[];
}

/** The documents that the user has not left out, or those of them that `wanted` picks, with their texts. */
export function loadDocuments(
  projectId: string,
  wanted: (entry: DocumentEntry) => boolean = () => true,
): Promise<LoadedCorpus> {
  return read(['projects', 'catalogues', 'blocks'], async (tx) => {
    const { revision, exclusions, documents } = await catalogueIn(tx, await projectIn(tx, projectId));
    const entries = documents.filter((entry) => !entry.leftOut && wanted(entry));
    const blocks = await blocksIn(tx, projectId, entries);
    return {
      revision,
      exclusions,
      documents: entries.map(({ id, name, author, work, block, index }) => {
        return { id, name, author, work, text: blocks.get(block)![index] as string };
      }),
    };
  });
}

/** Those with an author. Training screens them, under `exclusions`. */
export function loadTrainingDocuments(projectId: string): Promise<LoadedCorpus> {
  return loadDocuments(projectId, ({ author }) => author !== null);
}

/** Labels and word counts, without any text. */
export async function loadCatalogue(projectId: string): Promise<Catalogue> {
  return (await loadState(projectId)).catalogue;
}

export function loadState(projectId: string): Promise<{ project: Project; catalogue: Catalogue }> {
  return read(['projects', 'catalogues'], async (tx) => {
    const project = await projectIn(tx, projectId);
    return { project, catalogue: await catalogueIn(tx, project) };
  });
}

/** The blocks that the places lie in. */
export function loadBlocks(projectId: string, places: readonly Place[]): Promise<Map<string, Block>> {
  return read(['blocks'], (tx) => blocksIn(tx, projectId, places));
}

export async function catalogueIn(tx: Reading, { id, present, revision }: Project): Promise<Catalogue> {
  return (await tx.objectStore('catalogues').get([id, present.id])) ?? emptyCatalogue(revision);
}

export async function blocksIn(
  tx: Reading,
  projectId: string,
  places: readonly Place[],
): Promise<Map<string, Block>> {
  const ids = [...new Set(places.map(({ block }) => block))];
  const blocks = await Promise.all(ids.map((id) => tx.objectStore('blocks').get([projectId, id])));
  return new Map(ids.map((id, i) => [id, blocks[i]!]));
}
