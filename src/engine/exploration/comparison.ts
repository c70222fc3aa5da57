import { UserError, notice } from '../../notice.ts';
import { isCngMeasure } from '../../options/distances.ts';
import { COMPARISON, type Comparison } from '../../options/exploration.ts';
import type { FeatureSelection } from '../../options/features.ts';
import { pickSettings } from '../../options/settings.ts';
import { frequencyTable } from '../distances/frequency-table.ts';
import { cutProfiles, profileMatrix } from '../distances/profiles.ts';
import { distanceMatrix } from '../distances/table-distances.ts';
import { range } from '../numeric/arrays.ts';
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
  const { measure, top } = comparison;
  return explorer.remember(COMPARING, pickSettings(COMPARISON, comparison), async () => {
    const cut = isCngMeasure(measure) ? await chooseLength(explorer, comparison) : undefined;
    const counted = await countItems(explorer, comparison, cut?.length);
    const { items, counts } = counted;
    requireItems(items, 2);
    let distances: Float64Array, featuresUsed: number;
    if (isCngMeasure(measure)) {
      const profiles = cutProfiles(counts, top);
      const { starts } = profiles.rows;
      distances = profileMatrix(profiles, measure);
      featuresUsed = Math.max(...range(items.length).map((i) => starts[i + 1] - starts[i]));
    } else {
      const features = chooseFeatures(counted, comparison);
      distances = distanceMatrix(frequencyTable(counts, features), measure);
      featuresUsed = features.length;
    }
    const alike = distances.every((distance) => distance === 0) ? [NOTHING_DIFFERS] : [];
    return { items, notes: [...counted.notes, ...(cut?.notes ?? []), ...alike], featuresUsed, distances };
  });
}

/** The columns of a table of the items. */
export function chooseFeatures({ counts, vectoriser }: Counted, selection: FeatureSelection): Int32Array {
  const features = vectoriser.select(counts, selection);
  const texts = counts.totals.length;
  if (texts * features.length <= MOST_CELLS) return features;
  throw new UserError('With {{texts}} texts, at most {{most}} features can be compared.', {
    texts,
    most: Math.floor(MOST_CELLS / texts),
  });
}
