import type { CountMatrix } from '../features/count-matrix.ts';
import { frequencyTable, type FrequencyTable } from '../distances/frequency-table.ts';
import { isCngMeasure, type Measure } from '../../options/distances.ts';
import { cutProfiles, profileMatrix } from '../distances/profiles.ts';
import { distanceMatrix } from '../distances/table-distances.ts';
import { UserError, notice } from '../../notice.ts';
import type { Corpus, Stage } from './corpus.ts';
import { chooseLength, countItems, keyOf, requireItems, type Charted, type Texts } from './counting.ts';

/** Everything that decides a matrix of distances. */
export interface Comparison extends Texts {
  measure: Measure;
  /** The length of the character n-grams, or 0 for words. */
  ngram: number;
  /** How many of the most frequent features count: CNG's L. */
  top: number;
  /** The percentage of the texts that must have a feature. CNG has no use for it. */
  culling: number;
  /** Stops CNG from cutting the texts to one length. */
  wholeTexts: boolean;
}

export interface Compared extends Charted {
  /** Between items a and b at `a * items.length + b`. */
  distances: Float64Array;
}

/** A table of this many cells, and its working copies, take about 600 MB. */
const MOST_CELLS = 25_000_000;
const COMPARING: Stage = { keeps: 2 };

export function compare(corpus: Corpus, comparison: Comparison): Promise<Compared> {
  const { measure, ngram, top, culling, wholeTexts, cleaning } = comparison;
  const key = [keyOf(comparison), measure, ngram, top, culling, wholeTexts];
  return corpus.remember(COMPARING, key, async () => {
    const isCut = isCngMeasure(measure) && !wholeTexts && !cleaning.asIs;
    const cut = isCut ? await chooseLength(corpus, comparison, ngram) : { length: null, notes: [] };
    const { items, notes, counts } = await countItems(corpus, comparison, ngram, cut.length);
    requireItems(items, 2);
    const distances = isCngMeasure(measure)
      ? profileMatrix(cutProfiles(counts, top), measure)
      : distanceMatrix(tabulate(counts, comparison), measure);
    const alike = distances.every((distance) => distance === 0) ? [NOTHING_DIFFERS] : [];
    return { items, notes: [...notes, ...cut.notes, ...alike], distances };
  });
}

export const NOTHING_DIFFERS = notice(
  'Nothing tells these texts apart with these settings: every distance is 0.',
);

export function tabulate(counts: CountMatrix, { top, culling }: Comparison): FrequencyTable {
  const texts = counts.totals.length;
  if (texts * Math.min(top, counts.size) <= MOST_CELLS) return frequencyTable(counts, top, culling);
  throw new UserError('With {{texts}} texts, at most {{most}} features can be compared.', {
    texts,
    most: Math.floor(MOST_CELLS / texts),
  });
}
