import type { DocumentLabels } from '../engine/corpus/document.ts';
import { sum } from '../engine/numeric/arrays.ts';
import type { RuleChoice } from '../io/readers/label-paths.ts';
import type { Columns } from '../io/readers/tables/columns.ts';
import type { Notice } from '../notice.ts';
import type { Exclusions } from '../options/common.ts';
import type { Place, Span } from './blocks.ts';
import type { CorpusSummary } from './records.ts';

/** One state of a corpus, without its texts. Never changed: an edit makes another. */
export interface Catalogue {
  revision: string;
  drops: Drop[];
  files: FileEntry[];
  documents: DocumentEntry[];
  /** Where the user has overruled what the audit keeps out of training. */
  exclusions: Partial<Exclusions>;
}

/** Files that were added together, and so are labelled by one rule. */
export interface Drop extends RuleChoice {
  id: number;
  /** The folder, archive or first file. */
  name: string;
}

export interface FileEntry {
  id: number;
  drop: number;
  path: string;
  /** `spans` holds a text and then what was cut from it, or a table's cells row by row. */
  content:
    | { kind: 'text'; cuts: Notice[] }
    | { kind: 'table'; header: string[]; columns?: Columns; removedRows: number[] }
    | { kind: 'refused'; reason: Notice };
  spans: Span[];
  encoding?: string;
  /** The bytes, kept where another encoding can be chosen. */
  original?: Span;
  /** From reading it. */
  warnings: Notice[];
  /** From reading and labelling it. */
  problems: { notice: Notice; refused: boolean }[];
  /** Whether the user has dismissed the problems. */
  seen: boolean;
}

export interface DocumentEntry extends DocumentLabels, Place {
  /** Unique in the project, and kept through every edit. */
  id: number;
  file: number;
  /** If the file is a table. */
  row?: number;
  words: number;
  /** Left out of everything by the user. */
  leftOut: boolean;
}

export function emptyCatalogue(revision: string): Catalogue {
  return { revision, drops: [], files: [], documents: [], exclusions: {} };
}

export function summarise({ revision, drops, files, documents }: Catalogue): CorpusSummary {
  const used = documents.filter(({ leftOut }) => !leftOut);
  return {
    revision,
    title: drops[0]?.name ?? '',
    authors: [...new Set(used.flatMap(({ author }) => author ?? []))].sort(),
    files: files.length,
    documents: used.length,
    unknown: used.filter(({ author }) => author === null).length,
    words: sum(used.map(({ words }) => words)),
  };
}

export function spansOf({ spans, original }: FileEntry): Span[] {
  return original ? [...spans, original] : spans;
}

export function blocksOf({ files }: Catalogue): string[] {
  return [...new Set(files.flatMap(spansOf).map(({ block }) => block))];
}
