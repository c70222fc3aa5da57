import type { Preprocessing, Wording } from '../../options/exploration.ts';
import { ANALYSIS } from '../../options/features.ts';
import { resolveSettings } from '../../options/settings.ts';
import { groupBy, range, sum } from '../numeric/arrays.ts';
import { dropLines } from './drop-lines.ts';
import type { Explorer } from './explorer.ts';
import { fieldsOf, findDocuments, listGroups, workName, type Group } from './groups.ts';
import { groupDocuments, type Item } from './items.ts';
import { placeTokens } from './reading.ts';

// What the page needs to show the texts themselves.

const PREVIEW_CHARACTERS = 700;
const PAGE_CHARACTERS = 6000;
/** What is shown before a marked word. */
const LEAD_CHARACTERS = 400;

export interface Overview {
  /** `group` names it in a setting, and `characters` is its length before cleaning. */
  works: (Item & { group: string; characters: number })[];
  groups: Group[];
  fields: string[];
  /** Those of each field, in the whole corpus. */
  values: Map<string, string[]>;
}

export interface Preview {
  before: string;
  after: string;
  /** How many lines of the whole text the pattern drops, and the first few. */
  dropped: number;
  examples: string[];
}

/** Where to open the documents: at a share of their length, a character, or some tokens of the first. */
export interface TextPlace {
  documents: number[];
  at?: { share: number } | { character: number } | (Preprocessing & { token: number; length: number });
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

export function overview({ documents }: Explorer): Overview {
  const works = groupDocuments(documents, range(documents.length), 'works');
  const pairs = groupBy(
    documents.flatMap((labels) => Object.entries(fieldsOf(labels))),
    ([field]) => field,
  );
  return {
    works: works.map((work) => ({
      ...work,
      group: workName(work.author, work.name),
      characters: sum(work.documents.map((i) => documents[i].text.length)),
    })),
    groups: listGroups(documents),
    fields: [...pairs.keys()],
    values: new Map([...pairs].map(([field, own]) => [field, [...new Set(own.map(([, value]) => value))]])),
  };
}

/** Those of the names that no group answers to, as after a rename. */
export function unknownGroups({ documents }: Explorer, { names }: { names: string[] }): string[] {
  return names.filter((name) => {
    try {
      return findDocuments(documents, name).length === 0;
    } catch {
      return true;
    }
  });
}

/** `dropLines` is tried on these documents alone. */
export async function preview(
  explorer: Explorer,
  { documents, ...wording }: TextPlace & Wording & { dropSpaces: boolean },
): Promise<Preview> {
  const text = wholeText(explorer, { documents }).trim();
  const dropped: string[] = [];
  const kept = dropLines(text, wording.asIs ? '' : wording.dropLines, (line) => dropped.push(line)).trim();
  const characters = {
    ...resolveSettings(ANALYSIS),
    ...wording,
    features: 'characters',
    dropLines: '',
  } as const;
  const { analyzer } = await explorer.vectoriser(characters);
  return {
    before: text.slice(0, breakNear(text, PREVIEW_CHARACTERS)),
    after: analyzer.spell([...analyzer.symbols(kept.slice(0, breakNear(kept, PREVIEW_CHARACTERS)))]),
    dropped: dropped.length,
    examples: dropped.slice(0, 5).map((line) => line.slice(0, 80)),
  };
}

export function page(explorer: Explorer, { documents, at = { character: 0 } }: TextPlace): Page {
  const whole = wholeText(explorer, { documents });
  const open = (from: number): Page => {
    const start = breakNear(whole, from);
    const text = whole.slice(start, breakNear(whole, start + PAGE_CHARACTERS));
    return { text, start, length: whole.length, previous: Math.max(0, start - PAGE_CHARACTERS) };
  };
  if ('character' in at) return open(at.character);
  if ('share' in at) return open(Math.floor(at.share * whole.length));
  const { starts, ends } = placeTokens(whole, at, explorer.asTyped);
  const opened = open(starts[at.token] - LEAD_CHARACTERS);
  return {
    ...opened,
    mark: [starts[at.token] - opened.start, ends[at.token + at.length - 1] - opened.start],
  };
}

export function wholeText(explorer: Explorer, { documents }: TextPlace): string {
  return documents.map((document) => explorer.documents[document].text).join('\n\n');
}

/** The nearest place at or after `index` where a cut parts no word, or in unspaced text no letter. */
function breakNear(text: string, index: number): number {
  if (index <= 0 || index >= text.length) return Math.max(0, Math.min(index, text.length));
  const ahead = text.slice(index, index + 100);
  const space = ahead.search(/\s/);
  return index + (space >= 0 ? space : Math.max(0, ahead.search(/[\p{L}\p{P}]/u)));
}
