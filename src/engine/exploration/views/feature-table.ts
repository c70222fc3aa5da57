import { FEATURE_TABLE } from '../../../options/exploration.ts';
import { percentagesOf, tableOf, zScores } from '../../distances/frequency-table.ts';
import { tabulate, type Tabled } from '../comparison.ts';
import { requireItems } from '../counting.ts';
import { fullNames } from '../items.ts';
import { defineView } from '../view.ts';

export interface FeatureTableView extends Tabled {
  names: string[];
  /** The names as stylo wants them. */
  ids: string[];
  features: string[];
  /** A row for each item. */
  matrix: number[][];
}

/** The document-by-feature table that the distances are measured on. A feature that never varies has no z-score. */
export const featureTable = defineView(
  FEATURE_TABLE,
  async (explorer, settings): Promise<FeatureTableView> => {
    const counted = await tabulate(explorer, settings);
    const { items, notes, counts } = counted;
    requireItems(items, settings.values === 'z-scores' ? 2 : 1);
    let { features } = counted;
    let cells = percentagesOf(counts, features);
    if (settings.values === 'z-scores') {
      const table = tableOf(features, cells, items.length);
      [features, cells] = [table.features, zScores(table)];
    }
    const width = features.length;
    const matrix = counts.totals.map((total, i) =>
      Array.from(cells.subarray(i * width, (i + 1) * width), (cell) =>
        settings.values === 'counts' ? Math.round((cell * total) / 100) : cell,
      ),
    );
    return {
      items,
      notes,
      featuresUsed: width,
      names: items.map(({ name }) => name),
      ids: fullNames(items),
      features: Array.from(features, (feature) => counts.name(feature)),
      matrix,
    };
  },
);
