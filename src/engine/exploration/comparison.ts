import { UserError, notice } from '../../notice.ts';
import { isCngMeasure, type CngMeasure, type TableMeasure } from '../../options/distances.ts';
import { COMPARISON, type Comparison, type Tabulation } from '../../options/exploration.ts';
import { pickSettings } from '../../options/settings.ts';
import { frequencyTable } from '../distances/frequency-table.ts';
import { cutProfiles, profileMatrix } from '../distances/profiles.ts';
import { distanceMatrix } from '../distances/table-distances.ts';
import { range, sum } from '../numeric/arrays.ts';
import { valueAt } from '../numeric/sparse-rows.ts';
import { chooseLength, countItems, requireItems, type Counted } from './counting.ts';
import type { Explorer, Stage } from './explorer.ts';
import type { Charted } from './items.ts';

export interface Tabled extends Charted {
  /** How many features there were to use, which can be fewer than were asked for. For CNG, in the longest profile. */
  featuresUsed: number;
}

export interface Compared extends Tabled {
  /** Between items a and b at `a * items.length + b`. */
  distances: Float64Array;
}

export const NOTHING_DIFFERS = notice(
  'Nothing tells these texts apart with these settings: every distance is 0.',
);

/** A table of this many cells, and its working copies, take about 600 MB. */
const MOST_CELLS = 25_000_000;
const COMPARING: Stage = { keeps: 2 };

export function compare(explorer: Explorer, comparison: Comparison): Promise<Compared> {
  const { measure } = comparison;
  return explorer.remember(COMPARING, pickSettings(COMPARISON, comparison), async () => {
    const { items, notes, featuresUsed, distances } = await (isCngMeasure(measure)
      ? compareProfiles(explorer, comparison, measure)
      : compareTable(explorer, comparison, measure));
    const alike = distances.every((distance) => distance === 0) ? [NOTHING_DIFFERS] : [];
    return { items, notes: [...notes, ...alike], featuresUsed, distances };
  });
}

async function compareProfiles(
  explorer: Explorer,
  comparison: Comparison,
  measure: CngMeasure,
): Promise<Compared> {
  const cut = await chooseLength(explorer, comparison);
  const { items, notes, counts } = await countItems(explorer, comparison, cut.length);
  requireItems(items, 2);
  const profiles = cutProfiles(counts, comparison.top);
  const { starts } = profiles.rows;
  const featuresUsed = Math.max(...range(items.length).map((i) => starts[i + 1] - starts[i]));
  return {
    items,
    notes: [...notes, ...cut.notes],
    featuresUsed,
    distances: profileMatrix(profiles, measure),
  };
}

async function compareTable(
  explorer: Explorer,
  comparison: Comparison,
  measure: TableMeasure,
): Promise<Compared> {
  const { items, notes, counts, features } = await tabulate(explorer, comparison);
  requireItems(items, 2);
  const distances = distanceMatrix(frequencyTable(counts, features), measure);
  return { items, notes, featuresUsed: features.length, distances };
}

/** The items' counts, and the columns of their table. Rare word n-grams are counted only if it reaches down to them. */
export async function tabulate(
  explorer: Explorer,
  settings: Tabulation,
  commonOnly = settings.features === 'word-ngrams' && settings.wordList === '',
): Promise<Counted & { features: Int32Array }> {
  const counted = await countItems(explorer, settings, null, commonOnly);
  const { counts, floor, vectoriser } = counted;
  const features = vectoriser.select(counts, settings);
  const last = features[settings.top - settings.fromRank];
  const usesOf = (feature: number): number =>
    sum(counts.totals.map((_, row) => valueAt(counts.rows, row, feature)));
  if (floor > 1 && usesOf(last ?? -1) < floor) return tabulate(explorer, settings, false);

  const texts = counts.totals.length;
  if (texts * features.length <= MOST_CELLS) return { ...counted, features };
  throw new UserError('With {{texts}} texts, at most {{most}} features can be compared.', {
    texts,
    most: Math.floor(MOST_CELLS / texts),
  });
}
