import type { Corpus, Document } from '../engine/corpus/document.ts';
import { STORED_CATALOGUE } from '../io/files/catalogue-v1.ts';
import {
  BLOCK,
  placesOf,
  type Block,
  type Catalogue,
  type DocumentEntry,
  type Place,
} from '../io/files/catalogue.ts';
import { emptyCatalogue } from './catalogue.ts';
import { checked, read, type ReadTransaction } from './database.ts';
import { projectIn } from './projects.ts';
import type { Project } from './records.ts';

/** Give it to a job whole, so that it reads and screens as the project does. */
export interface LoadedCorpus extends Corpus {
  revision: string;
  asTyped: boolean;
  documents: (Document & { id: number })[];
}

/** The documents that the user has not left out, or those of them that `wanted` picks, with their texts. */
export function loadDocuments(
  projectId: string,
  wanted: (entry: DocumentEntry) => boolean = () => true,
): Promise<LoadedCorpus> {
  return read(['projects', 'catalogues', 'blocks'], async (tx) => {
    const { revision, exclusions, asTyped, documents } = await catalogueIn(
      tx,
      await projectIn(tx, projectId),
    );
    const entries = documents.filter((entry) => !entry.leftOut && wanted(entry));
    const blocks = await blocksIn(tx, projectId, entries.flatMap(placesOf));
    const textAt = ({ block, index }: Place): string => blocks.get(block)![index] as string;
    return {
      revision,
      exclusions,
      asTyped,
      documents: entries.map(({ id, name, author, work, otherWriter, fields, layers, ...place }) => {
        const document = { id, name, author, work, otherWriter, fields, text: textAt(place) };
        const own = Object.entries(layers ?? {})
          .map(([layer, at]) => [layer, textAt(at)])
          .filter(([, items]) => items);
        return own.length > 0 ? { ...document, layers: Object.fromEntries(own) } : document;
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

export async function catalogueIn(
  tx: ReadTransaction,
  { id, present, revision }: Project,
): Promise<Catalogue> {
  const stored = await tx.objectStore('catalogues').get([id, present.id]);
  return !stored && present.change === null ? emptyCatalogue(revision) : checked(STORED_CATALOGUE, stored);
}

export async function blocksIn(
  tx: ReadTransaction,
  projectId: string,
  places: readonly Place[],
): Promise<Map<string, Block>> {
  const ids = [...new Set(places.map(({ block }) => block))];
  const blocks = await Promise.all(ids.map((id) => tx.objectStore('blocks').get([projectId, id])));
  return new Map(ids.map((id, i) => [id, checked(BLOCK, blocks[i])]));
}
