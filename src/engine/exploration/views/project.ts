import { MAP } from '../../../options/exploration.ts';
import { frequencyTable, zScores } from '../../distances/frequency-table.ts';
import { NOTHING_DIFFERS, compare, tabulate, type Tabled } from '../comparison.ts';
import { requireItems } from '../counting.ts';
import { classicalScaling, principalComponents, type ProjectedAxis } from '../projection.ts';
import { defineView } from '../view.ts';

export interface MapView extends Tabled {
  names: string[];
  /** Each item's place on the components `across` and `up`. */
  points: [across: number, up: number][];
  /** The share of the variance that each of the first components explains. */
  explained: number[];
  /** For PCA, each feature's weight in the two components, the heaviest first. */
  loadings: { feature: string; across: number; up: number }[];
}

const FEWEST_COMPONENTS = 5;

/** The texts as points of a plane, by PCA or classical MDS. */
export const project = defineView(MAP, async (explorer, settings): Promise<MapView> => {
  const [across, up] = [settings.across - 1, settings.up - 1];
  const count = Math.max(FEWEST_COMPONENTS, across + 1, up + 1);
  const place = (tabled: Tabled, axes: ProjectedAxis[]): Omit<MapView, 'loadings'> => ({
    ...tabled,
    names: tabled.items.map(({ name }) => name),
    points: tabled.items.map((_, i) => [axes[across].scores[i], axes[up].scores[i]]),
    explained: axes.map(({ explained }) => explained),
  });
  if (settings.projection === 'mds') {
    const { distances, ...tabled } = await compare(explorer, settings);
    return { ...place(tabled, classicalScaling(distances, count)), loadings: [] };
  }

  const { items, notes: own, counts, features } = await tabulate(explorer, settings);
  requireItems(items, 2);
  const table = frequencyTable(counts, features);
  const values = settings.projection === 'pca' ? zScores(table) : table.percentages;
  const components = principalComponents(values, items.length, count);
  const loadings = Array.from(table.features, (feature, i) => ({
    feature: counts.name(feature),
    across: components[across].loadings[i],
    up: components[up].loadings[i],
  })).sort((a, b) => Math.hypot(b.across, b.up) - Math.hypot(a.across, a.up));
  const notes = loadings.length > 0 ? own : [...own, NOTHING_DIFFERS];
  return { ...place({ items, notes, featuresUsed: features.length }, components), loadings };
});
