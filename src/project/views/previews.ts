import { Lexicon } from '../../engine/text/lexicon.ts';
import { scriptOf } from '../../engine/text/script.ts';
import { formOf, type Tokens } from '../../engine/text/tokens.ts';
import type { ItemSpan, Remark } from '../../io/files/catalogue.ts';
import { ENCODINGS } from '../../io/readers/encodings.ts';
import { shareCut } from '../../io/readers/messages/cutting.ts';
import { CUT_REASONS, piecesOf } from '../../io/readers/messages/marks.ts';
import type { Notice } from '../../notice.ts';
import { itemsIn, placeIn } from '../blocks.ts';
import {
  cuttingOf,
  otherwiseCut,
  remarksOn,
  sharersOfEncoding,
  type Catalogue,
  type DocumentEntry,
  type FileEntry,
} from '../catalogue.ts';
import { loadBlocks } from '../corpus.ts';
import { placeOfText } from '../edits/stored-source.ts';
import { pageOf, type Listing, type Window } from './lists.ts';

/** Laying out more than this at once would hold up the page. */
const PART_CHARACTERS = 5000;
const CELL_CHARACTERS = 160;
const SHOWN_ROWS = 6;
const SHOWN_TOKENS = 24;
const TOKEN_CHARACTERS = 40;

/** How a text begins, as the methods see it. */
export interface TokenSample {
  script: string | null;
  tokens: string[];
}

export interface TextPreview {
  /** One of `parts` parts of the cleaned text. */
  text: string;
  parts: number;
  words: number;
  fields: Record<string, string>;
  encoding?: string;
  sample: TokenSample;
  cuts: { reason: Remark; text: string }[];
}

export interface FilePreview {
  file: FileEntry;
  remarks: Remark[];
  /** Those that it can be read in. */
  encodings: string[];
  /** How many other files of its drop may share its encoding. */
  siblings: number;
  /** `share` is in per cent, and `others` counts the files of its drop that are cut as it is not. */
  cutting?: { isUndone: boolean; share: number; others: number };
  /** The start of a table's first rows, or of a text. */
  rows: string[][];
}

/** Files as they were read, in a project or not. */
export interface ReadFiles {
  files: FileEntry[];
  documents: { file: number }[];
  textsAt(spans: ItemSpan[]): Promise<string[]>;
}

export interface CutMessage {
  row: number;
  author: string;
  /** Those without a reason are the sender's own. */
  pieces: { text: string; reason?: Notice }[];
}

export async function previewText(
  projectId: string,
  { files }: Catalogue,
  entry: DocumentEntry,
  part: number,
): Promise<TextPreview> {
  const { content, spans, marked, encoding } = files.find(({ id }) => id === entry.file)!;
  const [whole, ...cutTexts] = await loadTexts(
    projectId,
    content.kind === 'text' ? spans : [{ ...entry, count: 1 }],
  );
  const text = whole.slice(startOfPart(whole, part), startOfPart(whole, part + 1)).trim();
  const lexicon = new Lexicon();
  const reasons = content.kind === 'text' ? content.cuts : [];
  const isCut = marked && content.kind === 'table' && !content.cutting?.isUndone;
  const [message = ''] = isCut
    ? await loadTexts(projectId, [{ ...placeIn(marked, entry.row!), count: 1 }])
    : [];
  const fromMessage = shownPieces(message).flatMap(({ reason, text }) =>
    reason ? { reason: { wording: { en: reason.template }, values: {} }, text } : [],
  );
  return {
    text,
    parts: Math.ceil(whole.length / PART_CHARACTERS),
    words: entry.words,
    fields: entry.fields ?? {},
    encoding,
    sample: sampleTokens(lexicon, lexicon.tokenise(text)),
    cuts: reasons.map((reason, i) => ({ reason, text: shorten(cutTexts[i].trim()) })).concat(fromMessage),
  };
}

export async function previewFile(read: ReadFiles, file: FileEntry): Promise<FilePreview> {
  const { content, original, encoding } = file;
  const cutting = cuttingOf(file);
  const [width, height] = content.kind === 'table' ? [content.header.length, SHOWN_ROWS] : [1, 1];
  const cells = await read.textsAt(firstItems(file.spans, width * height));
  const length = content.kind === 'table' ? CELL_CHARACTERS : 4 * CELL_CHARACTERS;
  return {
    file,
    remarks: remarksOn(file),
    encodings: original && encoding ? [...new Set([...ENCODINGS, encoding])] : [],
    siblings: encoding ? sharersOfEncoding(read, file, encoding).length : 0,
    cutting: cutting && {
      isUndone: cutting.isUndone,
      share: shareCut([cutting]),
      others: otherwiseCut(read, file, cutting.isUndone).length,
    },
    rows: Array.from({ length: cells.length / width }, (_, row) =>
      cells.slice(row * width, (row + 1) * width).map((cell) => shorten(cell.trim(), length)),
    ),
  };
}

/** The messages of a file from which something is cut. */
export async function listCuts(
  { textsAt }: ReadFiles,
  file: FileEntry,
  window: Window,
): Promise<Listing<CutMessage>> {
  const marked = await textsAt(file.marked ?? []);
  const listing = pageOf(
    [...marked.keys()].filter((row) => marked[row]),
    window,
  );
  const column = file.content.kind === 'table' ? (file.content.columns?.author ?? null) : null;
  const cells =
    column === null ? [] : listing.rows.map((row) => ({ ...placeOfText(file, row, column), count: 1 }));
  const authors = await textsAt(cells);
  return {
    ...listing,
    rows: listing.rows.map((row, i) => ({ row, author: authors[i] ?? '', pieces: shownPieces(marked[row]) })),
  };
}

function shownPieces(marked: string): CutMessage['pieces'] {
  return piecesOf(marked).flatMap(({ text, cut }) =>
    text.trim() ? { text: shorten(text.trim()), reason: cut && CUT_REASONS[cut] } : [],
  );
}

export function sampleTokens(lexicon: Lexicon, tokens: Tokens): TokenSample {
  const spell = (token: number): string => shorten(lexicon.forms.name(formOf(token)), TOKEN_CHARACTERS);
  return { script: scriptOf(lexicon, tokens), tokens: Array.from(tokens.subarray(0, SHOWN_TOKENS), spell) };
}

export function shorten(text: string, length = PART_CHARACTERS): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export async function loadTexts(projectId: string, spans: ItemSpan[]): Promise<string[]> {
  return itemsIn(await loadBlocks(projectId, spans), spans) as string[];
}

function firstItems(spans: ItemSpan[], wanted: number): ItemSpan[] {
  return spans.flatMap((span) => {
    const count = Math.min(span.count, wanted);
    wanted -= count;
    return count > 0 ? { ...span, count } : [];
  });
}

/** At a line's or else a word's start, if there is one near. */
function startOfPart(text: string, part: number): number {
  const start = part * PART_CHARACTERS;
  if (part === 0 || start >= text.length) return start;
  const before = text.slice(start - PART_CHARACTERS / 5, start);
  const gap = before.includes('\n') ? before.lastIndexOf('\n') : before.lastIndexOf(' ');
  return gap < 0 ? start : start - before.length + gap;
}
