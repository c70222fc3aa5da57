import { COMPARISON } from '../../../options/exploration.ts';
import { compare, type Tabled } from '../comparison.ts';
import { nearestNeighbours } from '../neighbours.ts';
import { defineView } from '../view.ts';

export interface DistancesView extends Tabled {
  names: string[];
  matrix: number[][];
  /** Each item's nearest other. */
  nearest: number[];
}

/** How far apart in style each text is from each other. */
export const distances = defineView(COMPARISON, async (explorer, settings): Promise<DistancesView> => {
  const { distances: flat, ...tabled } = await compare(explorer, settings);
  const names = tabled.items.map(({ name }) => name);
  const matrix = names.map((_, i) => [...flat.subarray(i * names.length, (i + 1) * names.length)]);
  return { ...tabled, names, matrix, nearest: nearestNeighbours(flat, 1).flat() };
});
