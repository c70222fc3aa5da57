import type { Layers } from '../../engine/corpus/document.ts';
import type { Notice } from '../../notice.ts';
import type { Drama } from '../../options/reading.ts';
import type { ColumnRoles } from './tables/columns.ts';

export interface InputFile {
  /** With `/` between folders, from the dropped item down. An empty folder's path ends in `/`. */
  path: string;
  size: number;
  /** Not called for a file that is skipped or too large. */
  bytes(): Uint8Array | Promise<Uint8Array>;
  /** Where files can be opened by name: the one that a table's cell names, in or under this file's folder. */
  beside?(path: string): InputFile | undefined;
  choices?: ChoicesByPath;
}

/** How the user wants one file read. It outweighs what is set for all. */
export interface FileChoices extends TableShape {
  encoding?: string;
  columns?: ColumnRoles;
  /** Its messages stay whole. */
  isUncut?: boolean;
  /** For an entry of an archive, which cannot be taken out of it. */
  isRemoved?: boolean;
}

/** For a file, or for the entries of an archive. */
export type ChoicesByPath = Map<string, FileChoices>;

/** Text that a reader took out, kept so that the preview can show it. */
export interface Cut {
  reason: Notice;
  text: string;
}

export interface Prose {
  kind: 'text';
  text: string;
  cuts: Cut[];
  /** What the file says of itself, as in a TEI or EPUB header. It labels the text where the path does not. */
  about?: About;
  layers?: Layers;
  /** Set for a play: how it was read. */
  drama?: Drama;
}

export interface About {
  author?: string;
  title?: string;
  fields?: Record<string, string>;
}

/** One of several documents in a file: a message, or a text of a collection. */
export interface Entry {
  text: string;
  author?: string;
  /** What stays together in a fold, such as a thread. */
  work?: string;
  layers?: Layers;
  fields?: Record<string, string>;
}

export interface SourceTable extends TableShape {
  kind: 'table';
  /** A name for each column; its number, from 1, where the file gives none. */
  header: string[];
  rows: string[][];
  cuts?: Cut[];
  /** Set where the rows are the parts of one text, which is labelled as a prose file is. */
  about?: About;
  /** A row is a message of a chat or a mailbox, and is no document if none of its words are its sender's. */
  isMessages?: boolean;
  /** By row, until `cutMessages` has judged them. */
  messages?: Message[];
  /** Set where something was cut from messages or posts. */
  cutting?: Cutting;
  /** With `cutting`, by row: the whole message under its marks, or nothing if none of it was cut. */
  marked?: string[];
}

export interface Message {
  /** As it is shown. Empty for a line that nobody sent. */
  sender: string;
  /** An address or an account's number, where the file has one. */
  account?: string;
  /** Its thread, or its conversation's day. */
  work: string;
  /** ISO 8601. */
  date: string;
  /** With marks on what its format shows to be someone else's. */
  text: string;
  fields?: Record<string, string>;
  /** The names of the files that were sent with it. */
  attached?: string[];
  isMail?: boolean;
  isReply?: boolean;
  /** A mail's own id, and that of the one it answers. */
  id?: string;
  parent?: string;
}

export interface Cutting {
  /** The column of texts. */
  column: number;
  /** Of the whole messages, and of what is not their senders' own. */
  words: number;
  cutWords: number;
  /** Whether the user has asked for the messages whole. */
  isUndone: boolean;
}

/** How the documents lie in a file. The user may set any of it; what is not set is found. */
export interface TableShape {
  /** From 1, with empty rows counted. 0 if there is no header. */
  headerRow?: number;
  delimiter?: string;
  drama?: Drama;
}

export interface RefusedFile {
  kind: 'refused';
  reason: Notice;
}

export type Content = Prose | SourceTable | RefusedFile;

/** One file, read but not yet labelled. Plain data: it can be stored, and labelled again by another rule. */
export type Source = Content & {
  /** An archive counts as a folder: `novels.zip/Austen/Emma.txt`. */
  path: string;
  /** Set where the file's encoding had to be found or was chosen, and so can be changed. */
  encoding?: string;
  /** Where the encoding is a guess: the first words that depend on it. */
  guessedWords?: string;
  /** With `keepBytes`, what `readSource` needs to read the file in another encoding or shape. */
  bytes?: Uint8Array;
  /** It came with the export of a chat, and is no text of its own. */
  isAttachment?: boolean;
  warnings: Notice[];
};

/** Something to tell the user about a file. The notice does not repeat the file's name. */
export interface Problem {
  file: string;
  notice: Notice;
  /** Whether the whole file gave no document. */
  refused: boolean;
}

export type ReportProblem = (notice: Notice, refused?: boolean) => void;

/** What a format's reader is given. */
export interface OpenFile {
  path: string;
  bytes: Uint8Array;
  shape: TableShape;
  /** The bytes as text, in the encoding that was chosen or else found. */
  text(): Promise<string>;
  /** As `text`, for a format that is UTF-8 by its specification. */
  utf8(): Promise<string>;
  warn(warning: Notice): void;
}

/** Throws a UserError to refuse the file. */
export type Reader = (file: OpenFile) => Promise<Prose | SourceTable>;

export function prose(text: string, cuts: Cut[] = []): Prose {
  return { kind: 'text', text, cuts };
}

/** A table holds layers in columns of these names, as flattened JSON has them. */
export const LAYER_COLUMNS = { lemmas: 'layers.lemmas', tags: 'layers.tags' } as const;
export const LAYER_NAMES = Object.keys(LAYER_COLUMNS) as (keyof Layers)[];

export function isLayerColumn(heading: string): boolean {
  return LAYER_NAMES.some((name) => LAYER_COLUMNS[name] === heading);
}

/** A file of several documents is a table, so that it is stored, shown and labelled as any other. */
export function tableOfEntries(entries: readonly Entry[], cuts: Cut[] = []): SourceTable {
  const names = [...new Set(entries.flatMap(({ fields = {} }) => Object.keys(fields)))];
  const layered = LAYER_NAMES.filter((name) => entries.some(({ layers }) => layers?.[name]));
  const rows = entries.map(({ author = '', work = '', text, fields = {}, layers }) => [
    author,
    work,
    text,
    ...names.map((name) => (Object.hasOwn(fields, name) ? fields[name] : '')),
    ...layered.map((name) => layers?.[name] ?? ''),
  ]);
  const header = ['author', 'work', 'text', ...names, ...layered.map((name) => LAYER_COLUMNS[name])];
  return { kind: 'table', header, rows, cuts };
}

export function fileOf(path: string, bytes: Uint8Array): InputFile {
  return { path, size: bytes.length, bytes: () => bytes };
}
