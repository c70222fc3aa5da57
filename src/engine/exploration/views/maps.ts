import { zScores } from '../../distances/frequency-table.ts';
import { range } from '../../numeric/arrays.ts';
import { NOTHING_DIFFERS, compare, tabulate, type Comparison } from '../comparison.ts';
import type { Corpus } from '../corpus.ts';
import { countItems, requireItems, type Charted } from '../counting.ts';
import { classicalScaling, principalComponents, type Axis } from '../projection.ts';

export interface MapRequest extends Comparison {
  /** PCA of z-scores is that of the correlation matrix; of percentages, that of the covariance matrix. */
  projection: 'pca' | 'pca-covariance' | 'mds';
  /** The components across and up, from 1. */
  across: number;
  up: number;
}

export interface MapView extends Charted {
  across: Axis;
  up: Axis;
  /** The share of the variance that each of the first components explains. */
  explained: number[];
  /** For PCA, each feature's weight in the two components, the heaviest first. */
  loadings: { feature: string; across: number; up: number }[];
}

const FEWEST_COMPONENTS = 5;

export async function map(corpus: Corpus, request: MapRequest): Promise<MapView> {
  const count = Math.max(FEWEST_COMPONENTS, request.across, request.up);
  const pick = (axes: Axis[]): Pick<MapView, 'across' | 'up' | 'explained'> => ({
    across: axes[request.across - 1],
    up: axes[request.up - 1],
    explained: axes.map(({ explained }) => explained),
  });
  if (request.projection === 'mds') {
    const { items, notes, distances } = await compare(corpus, request);
    return { items, notes, ...pick(classicalScaling(distances, count)), loadings: [] };
  }

  const { items, notes, counts } = await countItems(corpus, request, request.ngram, null);
  requireItems(items, 2);
  const table = tabulate(counts, request);
  const values = request.projection === 'pca' ? zScores(table) : table.percentages;
  const components = principalComponents(values, items.length, count);
  const loadings = range(table.features.length)
    .map((i) => ({
      feature: counts.name(table.features[i]),
      across: components[request.across - 1].loadings[i],
      up: components[request.up - 1].loadings[i],
    }))
    .sort((a, b) => Math.hypot(b.across, b.up) - Math.hypot(a.across, a.up));
  return {
    items,
    notes: loadings.length > 0 ? notes : [...notes, NOTHING_DIFFERS],
    ...pick(components),
    loadings,
  };
}
