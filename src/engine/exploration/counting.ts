import { UserError, listNames, notice, type Notice } from '../../notice.ts';
import type { Profiles } from '../distances/profiles.ts';
import { poolRows, poolColumns, countMatrix, type CountMatrix } from '../features/count-matrix.ts';
import { NgramIndex } from '../features/ngram-index.ts';
import { mapLazily, range } from '../numeric/arrays.ts';
import { CODE_POINTS, type Analyzer } from '../text/analyzers.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { replacementsOf, type Cleaning } from './canonicise.ts';
import type { Corpus, Stage } from './corpus.ts';
import { FEWEST_SYMBOLS, commonLength, cutToLength } from './equal-length.ts';
import { drawSamples, groupDocuments, readItems, type Item, type Unit } from './items.ts';
import { Recent } from './recent.ts';

/** A matrix of more would take hundreds of megabytes. */
const MOST_ITEMS = 5000;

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

interface Tally {
  counts: CountMatrix;
  /** Numbers the n-grams, so that another text can be counted alike. */
  index: NgramIndex;
}

export interface Counted extends Charted, Tally {
  /** What CNG has lately made with that index. */
  profiles: Recent<Profiles>;
  references: Recent<CountedReference>;
}

/** The versions of a reference, and which of them each item is measured from. */
interface CountedReference {
  counts: CountMatrix[];
  versionOf: number[];
}

type Symbols = keyof typeof FEWEST_SYMBOLS;

const LISTING: Stage = { keeps: 4 };
const CUTTING: Stage = { keeps: 1 };
const MEASURING: Stage = { keeps: 4 };
/** The CNG study's three plots need six at once. */
const COUNTING: Stage = { keeps: 7 };
const COUNTING_DOCUMENTS: Stage = { keeps: 4 };

function listItems(corpus: Corpus, texts: Texts): Promise<Charted> {
  return corpus.remember(LISTING, keyOf(texts), async () => {
    const { unit, sampleWords, samplesPerWork } = texts;
    let items = groupDocuments(corpus.documents, unit === 'samples' ? 'works' : unit);
    const notes: Notice[] = [];
    if (unit === 'samples') {
      const reader = await corpus.rereadable(texts.cleaning);
      items = items.flatMap((work) => drawSamples(work, reader, sampleWords, samplesPerWork));
      const names = namesOf(items.filter(({ span }) => !span));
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
    const { counts, index } =
      length === null && texts.unit !== 'samples'
        ? poolDocuments(await countDocuments(corpus, texts.cleaning, ngram), items)
        : await countExcerpts(corpus, texts, ngram, length);
    const counted = {
      items,
      notes,
      counts,
      index,
      profiles: new Recent<Profiles>(2),
      references: new Recent<CountedReference>(2),
    };

    const kept = range(items.length).filter((i) => counts.totals[i] > 0);
    if (kept.length === items.length) return counted;
    const names = namesOf(items.filter((_, i) => counts.totals[i] === 0));
    const rows = kept.map((i) => [i]);
    return {
      ...counted,
      items: kept.map((i) => items[i]),
      notes: [...notes, notice('Left out, as too short to have anything to count: {{names}}.', { names })],
      counts: poolRows(counts, rows),
    };
  });
}

/** A row for each document. Words are counted as they stand, so that case and the like need no new count. */
function countDocuments(corpus: Corpus, cleaning: Cleaning, ngram: number): Promise<Tally> {
  return corpus.remember(COUNTING_DOCUMENTS, [cleaning, ngram], async () => {
    const uncleaned = {
      ...cleaning,
      lowerCase: false,
      dropPunctuation: false,
      dropDigits: false,
      dropSpaces: false,
    };
    if (
      ngram > 0 ||
      cleaning.asIs ||
      !(cleaning.lowerCase || cleaning.dropPunctuation || cleaning.dropDigits)
    ) {
      const reader = await corpus.cleaned(cleaning);
      return count(corpus, corpus.documents.length, reader[symbolsFor(ngram)], ngram, reader.vocabulary);
    }
    const { counts, index } = await countDocuments(corpus, uncleaned, 0);
    return {
      counts: poolColumns(counts, replacementsOf(corpus.lexicon, cleaning)),
      index,
    };
  });
}

function poolDocuments({ counts, index }: Tally, items: Item[]): Tally {
  const groups = items.map(({ documents }) => documents);
  return { counts: groups.length === counts.totals.length ? counts : poolRows(counts, groups), index };
}

/** Samples, or texts cut to one length. They are small enough to keep for the next n. */
async function countExcerpts(
  corpus: Corpus,
  texts: Texts,
  ngram: number,
  length: number | null,
): Promise<Tally> {
  const { items } = await listItems(corpus, texts);
  const symbols = symbolsFor(ngram);
  const { excerpts, vocabulary } = await corpus.remember(
    CUTTING,
    [keyOf(texts), symbols, length],
    async () => {
      const reader = await corpus.rereadable(texts.cleaning);
      const cut = (whole: Int32Array, i: number): Int32Array =>
        cutToLength(whole, length, items[i].documents.length).slice();
      return { excerpts: Array.from(readItems(items, reader, symbols), cut), vocabulary: reader.vocabulary };
    },
  );
  return count(corpus, excerpts.length, (i) => excerpts[i], ngram, vocabulary);
}

function count(
  { run }: Corpus,
  size: number,
  read: (i: number) => Int32Array,
  ngram: number,
  vocabulary: Vocabulary,
): Tally {
  const texts = mapLazily(range(size), (i) => {
    run.progress(i / size);
    return read(i);
  });
  const index = new NgramIndex();
  const words: Analyzer<Int32Array> = { symbols: (ids) => ids, spell: ([id]) => vocabulary.name(id) };
  const counts =
    ngram === 0 ? countMatrix(texts, words) : countMatrix(texts, CODE_POINTS, { n: ngram, index });
  return { counts, index };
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
  const names = namesOf(all.filter((text) => text.length > 0 && text.length < fewest));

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

function namesOf(items: readonly Pick<Item, 'name'>[]): string {
  return listNames(items.map(({ name }) => name));
}
