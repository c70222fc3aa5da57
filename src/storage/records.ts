import type { DocumentLabels } from '../engine/corpus/document.ts';
import type { Settings } from '../engine/methods/settings.ts';

/** What a screen needs to know of a corpus. */
export interface CorpusSummary {
  /** Names this state of the corpus, in any project. Whatever was computed from it holds while it is equal. */
  revision: string;
  /** In code unit order, as in a model. An author's colour is their place here. */
  authors: string[];
  /** Documents that the user has not left out. */
  documents: number;
  /** How many of those have no author. */
  unknown: number;
  words: number;
}

/** Small enough for the page to read whole: it holds no list of documents. */
export interface Project extends CorpusSummary {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  createdAt: number;
  /** Plain data, each screen's under a key of its own. */
  settings: Record<string, unknown>;
  /** One for each method trained. */
  models: ModelInfo[];
}

export interface ModelInfo {
  /** New with every training, so it is the key for a cache. */
  id: string;
  method: string;
  settings: Settings;
  authors: string[];
  /** Of the corpus that it was trained on. */
  revision: string;
  /** Trained on excerpts, only to answer with until a full model is ready. */
  quick: boolean;
}

export interface DocumentEntry extends DocumentLabels {
  /** Unique in the project, and kept through every edit. */
  id: number;
  words: number;
  /** Left out of everything by the user. */
  leftOut: boolean;
  /** The text is item `index` of this block. */
  block: string;
  index: number;
}

/** One revision of a corpus, without its texts. */
export interface Catalogue {
  revision: string;
  documents: DocumentEntry[];
}

export interface ResultInfo {
  id: string;
  /** The screen's own word, such as `evaluation`. */
  kind: string;
  name: string;
  savedAt: number;
  /** Of the corpus when it was saved. */
  revision: string;
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}
