import type { Catalogue, DocumentEntry } from '../catalogue.ts';
import { loadDocuments, loadState } from '../corpus.ts';
import { loadProject } from '../projects.ts';
import {
  findDocuments,
  findFiles,
  listAuthors,
  listDrops,
  pageOf,
  type AuthorRow,
  type DocumentListing,
  type DocumentQuery,
  type DropRow,
  type FileRow,
  type Listing,
  type Window,
} from './lists.ts';
import {
  listCuts,
  previewFile,
  previewText,
  type CutMessage,
  type FilePreview,
  type TextPreview,
} from './previews.ts';
import { summariseReadings, type Readings } from './readings.ts';

export interface CorpusOverview {
  authors: AuthorRow[];
  drops: DropRow[];
  readings: Readings;
  /** The names of the documents' fields. */
  fields: string[];
  /** Including those left out. */
  documents: number;
}

let cached: { step: string; catalogue: Catalogue } | undefined;

/** What the Corpus screen asks about a project. It changes nothing. */
export const viewer = {
  async overview(projectId: string): Promise<CorpusOverview> {
    const catalogue = await catalogueOf(projectId);
    return {
      authors: listAuthors(catalogue),
      drops: listDrops(catalogue),
      readings: summariseReadings(catalogue),
      fields: [...new Set(catalogue.documents.flatMap(({ fields = {} }) => Object.keys(fields)))],
      documents: catalogue.documents.length,
    };
  },

  async documents(projectId: string, query: DocumentQuery, window: Window): Promise<DocumentListing> {
    const found = findDocuments(await catalogueOf(projectId), query);
    return { ...pageOf(found, window), ids: Int32Array.from(found, ({ id }) => id) };
  },

  async documentsInUse(projectId: string): Promise<DocumentEntry[]> {
    return (await catalogueOf(projectId)).documents.filter(({ leftOut }) => !leftOut);
  },

  async files(projectId: string, search: string, window: Window): Promise<Listing<FileRow>> {
    return pageOf(findFiles(await catalogueOf(projectId), search), window);
  },

  /** The files with problems that the user has not dismissed, those that gave no document first. */
  async problems(projectId: string, window: Window): Promise<Listing<FileRow>> {
    const files = findFiles(await catalogueOf(projectId), '').filter(
      // Of files set aside for one reason, only the first has it as a problem.
      ({ remarks, problems, setAside, seen }) => (setAside ? problems : remarks).length > 0 && !seen,
    );
    return pageOf(
      files.sort((a, b) => Math.sign(a.documents) - Math.sign(b.documents)),
      window,
    );
  },

  async text(projectId: string, documentId: number, part: number): Promise<TextPreview | null> {
    const catalogue = await catalogueOf(projectId);
    const entry = catalogue.documents.find(({ id }) => id === documentId);
    return entry ? previewText(projectId, catalogue, entry, part) : null;
  },

  async file(projectId: string, fileId: number): Promise<FilePreview | null> {
    const catalogue = await catalogueOf(projectId);
    const file = catalogue.files.find(({ id }) => id === fileId);
    return file ? previewFile(projectId, catalogue, file) : null;
  },

  async cuts(projectId: string, fileId: number, window: Window): Promise<Listing<CutMessage> | null> {
    const file = (await catalogueOf(projectId)).files.find(({ id }) => id === fileId);
    return file ? listCuts(projectId, file, window) : null;
  },

  async exportCorpus(projectId: string, format: 'zip' | 'jsonl'): Promise<Blob> {
    const { toJsonLines, toZip } = await import('../../io/export-corpus.ts');
    return (format === 'zip' ? toZip : toJsonLines)((await loadDocuments(projectId)).documents);
  },
};

async function catalogueOf(projectId: string): Promise<Catalogue> {
  if (cached?.step !== (await loadProject(projectId)).present.id) {
    const { project, catalogue } = await loadState(projectId);
    cached = { step: project.present.id, catalogue };
  }
  return cached.catalogue;
}
