// What is stored of a corpus, in the database and in a project file. The types follow from the schemas.
import * as v from 'valibot';
import { DRAMA_READINGS, LABEL_RULES } from '../../options/reading.ts';
import { bytes, exclusions, stringMap, values, whole } from './checks.ts';

/** Item `index` of a block. */
const place = v.object({ block: v.string(), index: whole });
/** `count` items from a place on. */
const span = v.object({ ...place.entries, count: whole });

/**
 * What a reader said of a file. Readers have too many things to say for each to have a lasting name, so a
 * remark carries its own wording, by language, and is looked up nowhere.
 */
const remark = v.object({ wording: v.object({ en: v.string(), bn: v.optional(v.string()) }), values });

const rule = v.picklist(LABEL_RULES);

/** Files that were added together, and so are labelled by one rule. */
const drop = v.object({
  id: whole,
  /** The folder, archive or first file. */
  name: v.string(),
  rule,
  /** Fits as well, and the user has not yet chosen. */
  alternative: v.optional(rule),
});

const columns = v.object({ text: whole, author: v.nullable(whole), work: v.nullable(whole) });

/** How a table lies in its file. */
const shape = v.partial(v.object({ headerRow: whole, delimiter: v.string() }));

const drama = v.optional(v.picklist(DRAMA_READINGS));

/** How the user wants a file read that is in no corpus. */
export const FILE_CHOICES = v.partial(
  v.object({
    ...shape.entries,
    drama,
    encoding: v.string(),
    columns,
    isUncut: v.boolean(),
    isRemoved: v.boolean(),
  }),
);

/** What a file's own header says. */
const about = v.partial(v.object({ author: v.string(), title: v.string(), fields: stringMap }));

/** What the user has set by hand. It outlasts any new reading of the file. */
const edits = v.partial(
  v.object({
    author: v.nullable(v.string()),
    /** The author was set by renaming a label, not by choosing this document. */
    renamed: v.boolean(),
    work: v.string(),
    otherWriter: v.boolean(),
    /** An empty value removes a field. */
    fields: stringMap,
  }),
);

/** Below 0 for a row that now lies in the header or above it. */
const anyRow = v.pipe(v.number(), v.integer());

const file = v.object({
  id: whole,
  drop: whole,
  path: v.string(),
  /** `spans` holds a text, what was cut from it and its layers, or a table's cells row by row. */
  content: v.variant('kind', [
    v.object({
      kind: v.literal('text'),
      about: v.optional(about),
      cuts: v.array(remark),
      layers: v.optional(v.array(v.picklist(['lemmas', 'tags']))),
    }),
    v.object({
      kind: v.literal('table'),
      header: v.array(v.string()),
      about: v.optional(about),
      ...shape.entries,
      columns: v.optional(columns),
      /** Whether the user chose them. */
      areChosen: v.optional(v.boolean()),
      isMessages: v.optional(v.boolean()),
      cutting: v.optional(v.object({ column: whole, words: whole, cutWords: whole, isUndone: v.boolean() })),
      /** With the start of each. */
      cuts: v.optional(v.array(v.object({ reason: remark, text: v.string() }))),
      removedRows: v.array(anyRow),
      /** What the user has set for rows that give no document as the file is now read, but may again. */
      dormant: v.optional(
        v.array(v.object({ row: anyRow, id: whole, leftOut: v.boolean(), edits: v.optional(edits) })),
      ),
    }),
    v.object({ kind: v.literal('refused'), reason: remark }),
  ]),
  spans: v.array(span),
  /** With a table's `cutting`, by row: the whole message under its marks. */
  marked: v.optional(v.array(span)),
  isAttachment: v.optional(v.boolean()),
  encoding: v.optional(v.string()),
  /** Where the encoding is a guess: the first words that depend on it. */
  guessedWords: v.optional(v.string()),
  mayBeBijoy: v.boolean(),
  /** As the user has set it. */
  shape: v.optional(shape),
  /** Set for a play: how it is read. */
  drama,
  /** The bytes, kept where the file can be read in another way. */
  original: v.optional(span),
  /** From reading it. */
  warnings: v.array(remark),
  /** From labelling it. */
  problems: v.array(remark),
  /** Why it is no text, if it describes the others. */
  setAside: v.optional(remark),
  /** Whether the user has dismissed the warnings and problems. */
  seen: v.boolean(),
});

const document = v.object({
  /** Unique in the project, and kept through every edit. */
  id: whole,
  file: whole,
  /** If the file is a table. */
  row: v.optional(whole),
  ...place.entries,
  layers: v.optional(v.partial(v.object({ lemmas: place, tags: place }))),
  words: whole,
  /** The labels in use, edits included. */
  name: v.string(),
  author: v.nullable(v.string()),
  work: v.string(),
  otherWriter: v.optional(v.boolean()),
  fields: v.optional(stringMap),
  edits: v.optional(edits),
  /** Left out of everything by the user. */
  leftOut: v.boolean(),
});

/** One state of a corpus, without its texts. Never changed: an edit makes another. */
export const CATALOGUE = v.object({
  version: v.literal(2),
  revision: v.string(),
  drops: v.array(drop),
  files: v.array(file),
  documents: v.array(document),
  /** Where the user has overruled what the audit keeps out of training. */
  exclusions: v.partial(exclusions),
  asTyped: v.optional(v.boolean(), false),
});

/**
 * Texts, or files as they were dropped. One record for each would make 20,000 rows slow to save, and one
 * for all would make a single row slow to show.
 */
export const BLOCK = v.array(v.union([v.string(), bytes]));

export type Catalogue = v.InferOutput<typeof CATALOGUE>;
export type Drop = v.InferOutput<typeof drop>;
export type FileEntry = v.InferOutput<typeof file>;
export type DocumentEntry = v.InferOutput<typeof document>;
export type LabelEdits = v.InferOutput<typeof edits>;
export type Remark = v.InferOutput<typeof remark>;
export type Place = v.InferOutput<typeof place>;
export type ItemSpan = v.InferOutput<typeof span>;
export type Block = v.InferOutput<typeof BLOCK>;

/** Where a document's text and layers are. */
export function placesOf(entry: DocumentEntry): Place[] {
  return [entry, ...Object.values(entry.layers ?? {})];
}

export function spansOf({ spans, marked = [], original }: FileEntry): ItemSpan[] {
  return spans.concat(marked, original ?? []);
}
