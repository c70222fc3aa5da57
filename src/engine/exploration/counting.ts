import { countCharacterGrams, countWordIds, poolCounts, type FeatureCounts } from '../distances/counts.ts';
import type { Profiles } from '../distances/profiles.ts';
import { NgramIndex } from '../features/ngram-index.ts';
import { UserError, notice, type Notice } from '../notice.ts';
import { range } from '../numeric/arrays.ts';
import type { Cleaning } from './canonicise.ts';
import type { Corpus, Stage } from './corpus.ts';
import { FEWEST_SYMBOLS, commonLength, cutToLength } from './equal-length.ts';
import { drawSamples, groupDocuments, listNames, readItems, type Item, type Unit } from './items.ts';
import { Recent } from './recent.ts';

/** A matrix of more would take hundreds of megabytes. */
export const MOST_ITEMS = 5000;

/** Which texts are compared. */
export interface Texts {
  cleaning: Cleaning;
  unit: Unit;
  sampleWords: number;
  samplesPerWork: number;
}

/** What every chart of items has: the items, and what the user should know about them. */
export interface Charted {
  items: Item[];
  notes: Notice[];
}

export interface Counted extends Charted {
  counts: FeatureCounts;
  /** Numbers the n-grams, so that another text can be counted alike. */
  index: NgramIndex;
  /** CNG profiles numbered by that index. */
  profiles: Recent<Profiles>;
}

type Symbols = keyof typeof FEWEST_SYMBOLS;

const LISTING: Stage = { keeps: 4 };
const MEASURING: Stage = { keeps: 4 };
/** The CNG study's three plots need six at once. */
const COUNTING: Stage = { keeps: 7 };

export function listItems(corpus: Corpus, texts: Texts): Promise<Charted> {
  return corpus.remember(LISTING, keyOf(texts), async () => {
    const { unit, sampleWords, samplesPerWork } = texts;
    let items = groupDocuments(corpus.documents, unit === 'samples' ? 'works' : unit);
    const notes: Notice[] = [];
    if (unit === 'samples') {
      const reader = await corpus.cleaned(texts.cleaning);
      items = items.flatMap((work) => drawSamples(work, reader, sampleWords, samplesPerWork));
      const names = listNames(items.filter(({ span }) => !span));
      if (names) notes.push(notice('Shorter than one sample, and so taken whole: {{names}}.', { names }));
    }
    if (items.length <= MOST_ITEMS) return { items, notes };
    throw new UserError(
      'That makes {{texts}} texts, and at most {{most}} can be compared. Compare authors instead.',
      {
        texts: items.length,
        most: MOST_ITEMS,
      },
    );
  });
}

/** Counts words (`ngram` 0) or character n-grams in texts cut to `length`. One with none is left out. */
export function countItems(
  corpus: Corpus,
  texts: Texts,
  ngram: number,
  length: number | null,
): Promise<Counted> {
  return corpus.remember(COUNTING, [keyOf(texts), ngram, length], async () => {
    const { items, notes } = await listItems(corpus, texts);
    const reader = await corpus.cleaned(texts.cleaning);
    function* read(): Generator<Int32Array> {
      let i = 0;
      for (const symbols of readItems(items, reader, symbolsFor(ngram))) {
        corpus.run.progress(i / items.length);
        yield cutToLength(symbols, length, items[i++].documents.length);
      }
    }
    const index = new NgramIndex();
    const profiles = new Recent<Profiles>(4);
    const counts =
      ngram === 0 ? countWordIds(read(), reader.vocabulary) : countCharacterGrams(read(), ngram, index);

    const kept = range(items.length).filter((i) => counts.totals[i] > 0);
    if (kept.length === items.length) return { items, notes, counts, index, profiles };
    const names = listNames(items.filter((_, i) => counts.totals[i] === 0));
    return {
      items: kept.map((i) => items[i]),
      notes: [...notes, notice('Left out, as too short to have anything to count: {{names}}.', { names })],
      counts: poolCounts(
        counts,
        kept.map((i) => [i]),
      ),
      index,
      profiles,
    };
  });
}

/** The length that CNG cuts the items to, if any. `others` are texts compared with them, with their lengths. */
export async function chooseLength(
  corpus: Corpus,
  texts: Texts,
  ngram: number,
  others: { name: string; length: number }[] = [],
): Promise<{ length: number | null; notes: Notice[] }> {
  const symbols = symbolsFor(ngram);
  const own = await corpus.remember(MEASURING, [keyOf(texts), symbols], async () => {
    const { items } = await listItems(corpus, texts);
    const read = readItems(items, await corpus.cleaned(texts.cleaning), symbols);
    return Array.from(read, ({ length }, i) => ({ name: items[i].name, length }));
  });
  const all = [...own, ...others];
  const fewest = FEWEST_SYMBOLS[symbols];
  const length = commonLength(
    all.map((text) => text.length),
    fewest,
  );
  const names = listNames(all.filter((text) => text.length > 0 && text.length < fewest));

  const notes = names ? [notice('Too short for a reliable CNG distance: {{names}}.', { names })] : [];
  if (length === null) return { length, notes };
  const cut =
    symbols === 'words'
      ? notice('The texts differ much in length, so {{length}} words of each are compared.', { length })
      : notice('The texts differ much in length, so {{length}} characters of each are compared.', { length });
  return { length, notes: [cut, ...notes] };
}

export function requireItems(items: readonly unknown[], fewest: number): void {
  if (items.length >= fewest) return;
  throw new UserError(
    'This needs at least {{fewest}} texts with something to count, and has {{texts}}. Add texts, or compare samples.',
    {
      fewest,
      texts: items.length,
    },
  );
}

/** Only the settings that bear on the result. */
export function keyOf({ cleaning, unit, sampleWords, samplesPerWork }: Texts): unknown[] {
  return [cleaning, unit, unit === 'samples' && [sampleWords, samplesPerWork]];
}

function symbolsFor(ngram: number): Symbols {
  return ngram === 0 ? 'words' : 'characters';
}
