import type { ChoicesByPath } from '../../io/readers/source.ts';
import type { Catalogue, DocumentEntry } from '../catalogue.ts';
import { loadDocuments, loadState } from '../corpus.ts';
import type { FileChange } from '../edits/change.ts';
import { loadProject } from '../projects.ts';
import type { DroppedSet } from './dropped-files.ts';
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
  loadTexts,
  previewFile,
  previewText,
  type CutMessage,
  type FilePreview,
  type ReadFiles,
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

/** A project's id, or files that belong to none. */
export type FilePlace = string | DroppedSet;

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

  async files(place: FilePlace, search: string, window: Window): Promise<Listing<FileRow>> {
    return pageOf(findFiles(await filesIn(place), search), window);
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

  /** By its id or its path. */
  async file(place: FilePlace, wanted: number | string): Promise<FilePreview | null> {
    const read = await filesIn(place);
    const file = read.files.find(({ id, path }) => id === wanted || path === wanted);
    return file ? previewFile(read, file) : null;
  },

  async cuts(place: FilePlace, fileId: number, window: Window): Promise<Listing<CutMessage> | null> {
    const read = await filesIn(place);
    const file = read.files.find(({ id }) => id === fileId);
    return file ? listCuts(read, file, window) : null;
  },

  async changeDropped(
    dropped: DroppedSet,
    change: FileChange,
  ): Promise<(ChoicesByPath | undefined | null)[]> {
    return (await import('./dropped-files.ts')).choicesAfter(dropped, change);
  },

  async exportCorpus(projectId: string, format: 'zip' | 'jsonl'): Promise<Blob> {
    const { toJsonLines, toZip } = await import('../../io/export-corpus.ts');
    return (format === 'zip' ? toZip : toJsonLines)((await loadDocuments(projectId)).documents);
  },
};

async function filesIn(place: FilePlace): Promise<ReadFiles> {
  if (typeof place !== 'string') return (await import('./dropped-files.ts')).readDropped(place);
  return { ...(await catalogueOf(place)), textsAt: (spans) => loadTexts(place, spans) };
}

async function catalogueOf(projectId: string): Promise<Catalogue> {
  if (cached?.step !== (await loadProject(projectId)).present.id) {
    const { project, catalogue } = await loadState(projectId);
    cached = { step: project.present.id, catalogue };
  }
  return cached.catalogue;
}
