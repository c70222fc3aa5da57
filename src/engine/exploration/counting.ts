import { UserError, notice, type Notice } from '../../notice.ts';
import { COUNTING, WORDING, type Counting } from '../../options/exploration.ts';
import { ANALYSIS } from '../../options/features.ts';
import { pickSettings } from '../../options/settings.ts';
import { countCommon } from '../features/count-common.ts';
import { countMatrix, poolRows, type CountMatrix } from '../features/count-matrix.ts';
import type { Vectoriser } from '../features/vectoriser.ts';
import { mapLazily, range, sum } from '../numeric/arrays.ts';
import { FEWEST_SYMBOLS, commonLength, cutToLength } from './equal-length.ts';
import type { Explorer, Stage } from './explorer.ts';
import { itemsKey, listItems, namesOf, readItems, type Charted, type Item } from './items.ts';

interface ItemCounts {
  counts: CountMatrix;
  /** A feature with fewer uses in the corpus may be missing. */
  floor: number;
  /** Selects from the counts, and counts another text alike. */
  vectoriser: Vectoriser<number | string>;
}

export type Counted = Charted & ItemCounts;

/** A matrix of more would take hundreds of megabytes. */
const MOST_ITEMS = 5000;

const CUTTING: Stage = { keeps: 1 };
const MEASURING: Stage = { keeps: 4 };
/** The CNG study's three plots need six at once. */
const COUNTING_ITEMS: Stage = { keeps: 7 };
const COUNTING_DOCUMENTS: Stage = { keeps: 4 };

/** Counts the items, cut to `length` symbols if that is given. One with nothing to count is left out. */
export function countItems(
  explorer: Explorer,
  settings: Counting,
  length: number | null = null,
  commonOnly = false,
): Promise<Counted> {
  const key = [pickSettings(COUNTING, settings), length, commonOnly];
  return explorer.remember(COUNTING_ITEMS, key, async () => {
    const { items, notes } = await listItems(explorer, settings);
    if (items.length > MOST_ITEMS) {
      throw new UserError(
        'That makes {{texts}} texts, and at most {{most}} can be compared. Compare authors instead.',
        { texts: items.length, most: MOST_ITEMS },
      );
    }
    const isWhole = length === null && settings.unit !== 'samples';
    const { counts, floor, vectoriser } = isWhole
      ? await countDocuments(explorer, settings, commonOnly)
      : await countExcerpts(explorer, settings, items, length);
    const rows = items.map(({ documents }, i) => (isWhole ? documents : [i]));
    const kept = range(items.length).filter((i) => rows[i].some((row) => counts.totals[row] > 0));
    const names = namesOf(items.filter((_, i) => rows[i].every((row) => counts.totals[row] === 0)));
    const empty = notice('Left out, as too short to have anything to count: {{names}}.', { names });
    const isPooled = kept.length < counts.totals.length;
    return {
      items: kept.map((i) => ({ ...items[i], size: sum(rows[i].map((row) => counts.totals[row])) })),
      notes: names ? [...notes, empty] : notes,
      counts: isPooled
        ? poolRows(
            counts,
            kept.map((i) => rows[i]),
          )
        : counts,
      floor,
      vectoriser,
    };
  });
}

/** A row for each document, so that a new unit or filter needs no new count. */
function countDocuments(explorer: Explorer, settings: Counting, commonOnly: boolean): Promise<ItemCounts> {
  const key = [pickSettings(WORDING, settings), pickSettings(ANALYSIS, settings), commonOnly];
  return explorer.remember(COUNTING_DOCUMENTS, key, async () => {
    const vectoriser = await explorer.vectoriser(settings);
    const { analyzer, ngrams } = vectoriser;
    const { length } = explorer.documents;
    if (!commonOnly) return count(explorer, vectoriser, length, analyzer.symbols);
    return { ...countCommon(range(length).map(analyzer.symbols), analyzer, ngrams!), vectoriser };
  });
}

/** Samples, or texts cut to one length. Code points are the same to every vectoriser, and are kept for the next n. */
async function countExcerpts(
  explorer: Explorer,
  settings: Counting,
  items: Item[],
  length: number | null,
): Promise<ItemCounts> {
  // To place samples, their works' words have been read already.
  const words =
    settings.features === 'words' && settings.unit === 'samples' && (await explorer.words(settings));
  const vectoriser = words || (await explorer.vectoriser(settings));
  const cut = (): Int32Array[] =>
    Array.from(words ? readItems(items, words.of) : readSymbols(items, vectoriser, settings), (whole, i) =>
      cutToLength(whole, length, items[i].documents.length).slice(),
    );
  const excerpts =
    settings.features === 'characters'
      ? await explorer.remember(CUTTING, [symbolsKey(settings), length], cut)
      : cut();
  return count(explorer, vectoriser, excerpts.length, (i) => excerpts[i]);
}

function count(
  { run }: Explorer,
  vectoriser: ItemCounts['vectoriser'],
  size: number,
  symbols: (text: number) => Int32Array,
): ItemCounts {
  const texts = mapLazily(range(size), (i) => {
    run.progress(i / size);
    return i;
  });
  return {
    counts: countMatrix(texts, { ...vectoriser.analyzer, symbols }, vectoriser.ngrams),
    floor: 1,
    vectoriser,
  };
}

export function readSymbols(
  items: readonly Item[],
  { analyzer }: ItemCounts['vectoriser'],
  { features }: Pick<Counting, 'features'>,
): Iterable<Int32Array> {
  return readItems(items, analyzer.symbols, features === 'characters' ? Int32Array.of(32) : undefined);
}

/** The length that CNG cuts the items to, if any. `others` are texts compared with them, with their lengths. */
export async function chooseLength(
  explorer: Explorer,
  settings: Counting & { wholeTexts: boolean },
  others: { name: string; length: number }[] = [],
): Promise<{ length: number | null; notes: Notice[] }> {
  if (settings.wholeTexts || settings.asIs) return { length: null, notes: [] };
  const own = await explorer.remember(MEASURING, symbolsKey(settings), async () => {
    const { items } = await listItems(explorer, settings);
    const read = readSymbols(items, await explorer.vectoriser(settings), settings);
    return Array.from(read, ({ length }, i) => ({ name: items[i].name, author: items[i].author, length }));
  });
  const all = [...own, ...others.map((text) => ({ ...text, author: null }))];
  const areCharacters = settings.features === 'characters';
  const fewest = FEWEST_SYMBOLS[areCharacters ? 'characters' : 'words'];
  const length = commonLength(
    all.map((text) => text.length),
    fewest,
  );
  const names = namesOf(all.filter((text) => text.length > 0 && text.length < fewest));

  const notes = names ? [notice('Too short for a reliable CNG distance: {{names}}.', { names })] : [];
  if (length === null) return { length, notes };
  const cut = areCharacters
    ? notice('The texts differ much in length, so {{length}} characters of each are compared.', { length })
    : settings.features.startsWith('word')
      ? notice('The texts differ much in length, so {{length}} words of each are compared.', { length })
      : notice('The texts differ much in length, so {{length}} features of each are compared.', { length });
  return { length, notes: [cut, ...notes] };
}

export function requireItems(items: readonly unknown[], fewest: number): void {
  if (items.length >= fewest) return;
  throw new UserError(
    'This needs at least {{fewest}} texts with something to count, and has {{texts}}. Add texts, or compare samples.',
    { fewest, texts: items.length },
  );
}

/** Only an affix is a symbol that depends on n. */
function symbolsKey(settings: Counting): unknown {
  const { features, ngram, dropSpaces } = settings;
  return [itemsKey(settings), features, dropSpaces, features === 'affixes' && ngram];
}
