import { notice } from '../../../notice.ts';
import { centroidTable } from '../../distances/centroids.ts';
import { TableDistances, type ReferenceTable } from '../../distances/table-distances.ts';
import { median, sum } from '../../numeric/arrays.ts';
import type { Method } from '../method.ts';
import { placeAbsentLast } from '../published/absent.ts';
import type { Centroids } from '../published/delta.ts';
import { weightsOfPlaces } from '../published/token-weights.ts';
import { ColumnReader, tabulate } from './columns.ts';
import { inSamplesOf, type FrequencySettings } from './settings.ts';

/** The score is the discriminant of Tibshirani et al. (2002) with equal priors, over the number of features. */
export const shrunkenCentroids: Method<Centroids, FrequencySettings & { shrinkage: number }> = {
  id: 'nsc',
  name: notice('Nearest shrunken centroids'),
  summary: notice(
    'Each author’s average, with what could be chance taken out, after Tibshirani et al. (2002).',
  ),
  scale: 'distance',
  effort: 0.3,
  settings: {
    shrinkage: {
      kind: 'number',
      label: notice('Shrinkage'),
      help: notice('How many standard errors each author’s average is drawn towards everyone’s.'),
      initial: 0.25,
      min: 0,
      max: 100,
    },
    ...inSamplesOf(500),
  },

  train(set, settings, run) {
    const { samples, counts, features: chosen, absent, keep } = tabulate(set, settings, run);
    const owners = samples.map(({ author }) => author);
    const sizes = set.authors.map(() => 0);
    owners.forEach((author, row) => (sizes[author] += Math.sign(counts.totals[row])));
    const { features, ...table } = centroidTable(counts, chosen, owners, sizes.length);
    return { columns: keep(features), table: shrink(table, sizes, settings.shrinkage), absent };
  },

  scorer({ columns, table, absent }, lexicon) {
    const reader = new ColumnReader(columns, lexicon);
    const { width } = reader;
    // Argamon's Delta is the root of the same sum of squares, over the number of features.
    const distances = new TableDistances(table, 'argamon');
    return {
      score(tokens) {
        const roots = distances.from(reader.percentages(reader.read(tokens)));
        return placeAbsentLast(
          roots.map((root) => width * root ** 2),
          absent,
        );
      },

      explain(tokens, first, second) {
        const read = reader.read(tokens);
        const rates = reader.percentages(read);
        const { percentages: centroids, deviations } = table;
        const lead = (i: number): number =>
          (2 * rates[i] * (centroids[second * width + i] - centroids[first * width + i])) /
          deviations[i] ** 2 /
          width;
        return reader.spread(tokens, weightsOfPlaces(read, lead));
      },
    };
  },
};

/** Soft thresholding of each centroid's gap from the mean. The deviations become sᵢ + s₀. */
export function shrink(table: ReferenceTable, sizes: number[], shrinkage: number): ReferenceTable {
  const { percentages, means } = table;
  const samples = sum(sizes);
  const within = deviationsWithin(table, sizes);
  // Where most features vary within no author, as with one sample each, only the whole deviation is left.
  const floor = median(within) || median(table.deviations);
  const deviations = within.map((deviation) => deviation + floor);
  const shrunken = percentages.map((centroid, cell) => {
    const [size, i] = [sizes[Math.floor(cell / means.length)], cell % means.length];
    if (size === 0) return means[i];
    const gap = centroid - means[i];
    const standardError = Math.sqrt(1 / size - 1 / samples) * deviations[i];
    return Math.max(0, means[i] + Math.sign(gap) * Math.max(0, Math.abs(gap) - shrinkage * standardError));
  });
  return { ...table, percentages: shrunken, deviations };
}

/** The pooled within-class deviations: all the squares, less those between the authors. */
function deviationsWithin({ percentages, means, deviations }: ReferenceTable, sizes: number[]): Float64Array {
  const samples = sum(sizes);
  const freedom = samples - sizes.filter((size) => size > 0).length;
  return deviations.map((deviation, i) => {
    const between = sum(
      sizes.map((size, author) => size * (percentages[author * means.length + i] - means[i]) ** 2),
    );
    return freedom > 0 ? Math.sqrt(Math.max(0, (samples - 1) * deviation ** 2 - between) / freedom) : 0;
  });
}
