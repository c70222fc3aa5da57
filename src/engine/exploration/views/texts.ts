import { MEASURES } from '../../../options/distances.ts';
import { sum } from '../../numeric/arrays.ts';
import { canonicise, dropLines, type Cleaning } from '../canonicise.ts';
import type { Corpus } from '../corpus.ts';
import { findDocuments, groupDocuments, type Item, type Source } from '../items.ts';

const PREVIEW_CHARACTERS = 700;
const PAGE_CHARACTERS = 6000;
/** What is shown before a marked word. */
const LEAD_CHARACTERS = 400;

export interface Overview {
  /** `characters` is a work's length before cleaning. */
  works: (Item & { characters: number })[];
  measures: typeof MEASURES;
}

export interface Preview {
  before: string;
  after: string;
  /** How many lines of the whole text the pattern drops, and the first few. */
  dropped: number;
  examples: string[];
}

/** Where to open the documents: at a share of their length, a character, or some tokens of the first. */
export interface Place {
  documents: number[];
  at?: { share: number } | { character: number } | { token: number; length: number };
}

/** A page of some documents, read as one text. */
export interface Page {
  text: string;
  start: number;
  length: number;
  /** Where the previous page begins. */
  previous: number;
  /** Within `text`. */
  mark?: [number, number];
}

export function overview({ documents }: Corpus): Overview {
  const charactersOf = (work: Item): number => sum(work.documents.map((i) => documents[i].text.length));
  return {
    works: groupDocuments(documents, 'works').map((work) => ({ ...work, characters: charactersOf(work) })),
    measures: MEASURES,
  };
}

export function preview(
  corpus: Corpus,
  { source, cleaning }: { source: Source; cleaning: Cleaning },
): Preview {
  const text = wholeText(corpus, { source }).trim();
  const { kept, dropped } = dropLines(text, cleaning.asIs ? '' : cleaning.dropLines);
  const before = text.slice(0, breakNear(text, PREVIEW_CHARACTERS));
  const opening = kept.slice(0, breakNear(kept, PREVIEW_CHARACTERS));
  const after = String.fromCodePoint(...canonicise(opening, { ...cleaning, dropLines: '' }));
  return {
    before,
    after,
    dropped: dropped.length,
    examples: dropped.slice(0, 5).map((line) => line.slice(0, 80)),
  };
}

export function page(corpus: Corpus, { documents, at = { character: 0 } }: Place): Page {
  const whole = join(corpus, documents);
  const open = (from: number): Page => {
    const start = breakNear(whole, from);
    const text = whole.slice(start, breakNear(whole, start + PAGE_CHARACTERS));
    return { text, start, length: whole.length, previous: Math.max(0, start - PAGE_CHARACTERS) };
  };
  if ('character' in at) return open(at.character);
  if ('share' in at) return open(Math.floor(at.share * whole.length));
  const { starts, ends } = corpus.lexicon.tokeniseWithPlaces(whole);
  const opened = open(starts[at.token] - LEAD_CHARACTERS);
  return {
    ...opened,
    mark: [starts[at.token] - opened.start, ends[at.token + at.length - 1] - opened.start],
  };
}

export function wholeText(corpus: Corpus, { source }: { source: Source }): string {
  return join(corpus, findDocuments(corpus.documents, [source]));
}

function join(corpus: Corpus, documents: number[]): string {
  return documents.map((document) => corpus.documents[document].text).join('\n\n');
}

/** The nearest place at or after `index` where a cut parts no word, or in unspaced text no letter. */
function breakNear(text: string, index: number): number {
  if (index <= 0 || index >= text.length) return Math.max(0, Math.min(index, text.length));
  const ahead = text.slice(index, index + 100);
  const space = ahead.search(/\s/);
  return index + (space >= 0 ? space : Math.max(0, ahead.search(/[\p{L}\p{P}]/u)));
}
