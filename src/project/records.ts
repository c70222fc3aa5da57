import type { Settings } from '../options/settings.ts';
import type { Notice } from '../notice.ts';

/** What a screen needs to know of a corpus. */
export interface CorpusSummary {
  /** Names this state of the corpus, in any project. Whatever was computed from it holds while it is equal. */
  revision: string;
  /** Of the folder, archive or file added first. It names a project that the user has not named. */
  title: string;
  /** In code unit order, as in a model. An author's colour is their place here. */
  authors: string[];
  /** Those that gave no document count too. */
  files: number;
  /** Documents that the user has not left out. */
  documents: number;
  /** How many of those have no author. */
  unknown: number;
  words: number;
}

/** Small enough for the page to read whole: it holds no list of documents. */
export interface Project extends CorpusSummary {
  id: string;
  /** Empty until the user names it. */
  name: string;
  /** Milliseconds since 1970. */
  createdAt: number;
  openedAt: number;
  /** Set while files are being added, and so still set if the tab was closed meanwhile. */
  adding: boolean;
  /** Plain data, each screen's under a key of its own. */
  settings: Record<string, unknown>;
  /** One for each method trained. */
  models: ModelInfo[];
  /** The state of the corpus now, those that Undo goes back to, and those that Redo brings back. Next last. */
  present: Step;
  past: Step[];
  undone: Step[];
  /** No id of a document, file or drop is given twice, even after Undo. */
  nextId: number;
}

export interface Step {
  /** The key of its catalogue. An empty corpus needs none. */
  id: string;
  /** What led to it. */
  change: Notice | null;
  /** Those that its catalogue refers to. */
  blocks: string[];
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
