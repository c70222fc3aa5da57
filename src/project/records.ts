import * as v from 'valibot';
import { noteOf, whole } from '../io/files/checks.ts';
import { MODEL_INFO, PROJECT_SETTINGS } from '../io/files/descriptions.ts';
import { NOTE_V1 } from './note-v1.ts';

export type { ModelInfo, ResultInfo } from '../io/files/descriptions.ts';

/** What a screen needs to know of a corpus. */
const summary = v.object({
  /** Names this state of the corpus, in any project. Whatever was computed from it holds while it is equal. */
  revision: v.string(),
  /** Of the folder, archive or file added first. It names a project that the user has not named. */
  title: v.string(),
  /** The candidates, in code unit order, as in a model. An author's colour is their place here. */
  authors: v.array(v.string()),
  /** Those that gave no document count too. */
  files: whole,
  /** Documents that the user has not left out. */
  documents: whole,
  /** How many of those have no author. */
  unknown: whole,
  words: whole,
  asTyped: v.optional(v.boolean(), false),
});

const changeNote = noteOf([
  'added',
  'rule-chosen',
  'columns-chosen',
  'encoding-chosen',
  'shape-chosen',
  'drama-chosen',
  'kept-whole',
  'cut-again',
  'disputed',
  'filed',
  'merged',
  'renamed',
  'grouped',
  'other-writers',
  'candidates',
  'field-set',
  'left-out',
  'put-back',
  'removed',
  'file-removed',
  'exclusions-changed',
  'typing-changed',
  'notes-dismissed',
]);

const step = v.object({
  /** The key of its catalogue. An empty corpus needs none. */
  id: v.string(),
  /** What led to it. */
  change: v.nullable(v.union([changeNote, v.pipe(NOTE_V1, changeNote)])),
  /** Those that its catalogue refers to. */
  blocks: v.array(v.string()),
});

/** Small enough for the page to read whole: it holds no list of documents. */
export const PROJECT = v.object({
  id: v.string(),
  /** Empty until the user names it. */
  name: v.string(),
  /** Milliseconds since 1970. */
  createdAt: v.number(),
  openedAt: v.number(),
  ...summary.entries,
  /** Set while files are being added, and so still set if the tab was closed meanwhile. */
  adding: v.boolean(),
  settings: PROJECT_SETTINGS,
  /** One for each method trained. */
  models: v.array(MODEL_INFO),
  /** The state of the corpus now, those that Undo goes back to, and those that Redo brings back. Next last. */
  present: step,
  past: v.array(step),
  undone: v.array(step),
  /** Whether it was Undo that led to the present state. */
  justUndone: v.optional(v.boolean(), false),
  /** No id of a document, file or drop is given twice, even after Undo. */
  nextId: whole,
});

export type Project = v.InferOutput<typeof PROJECT>;
export type CorpusSummary = v.InferOutput<typeof summary>;
export type ChangeNote = v.InferOutput<typeof changeNote>;

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}
