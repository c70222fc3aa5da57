import { NETWORK } from '../../../options/exploration.ts';
import { compare, type Tabled } from '../comparison.ts';
import { fullNames } from '../items.ts';
import { nearestNeighbours, neighbourEdges, type Edge } from '../neighbours.ts';
import { layOutNetwork } from '../network-layout.ts';
import { classicalScaling } from '../projection.ts';
import { defineView } from '../view.ts';

export interface NetworkView extends Tabled {
  xs: number[];
  ys: number[];
  /** Each item's nearest others, nearest first. */
  neighbours: number[][];
  edges: Edge[];
  /** Each item's name in an edge list, where no two may be the same. */
  ids: string[];
}

/** Each text joined to its k nearest, and laid out. */
export const network = defineView(NETWORK, async (explorer, settings): Promise<NetworkView> => {
  const { distances, ...tabled } = await compare(explorer, settings);
  const neighbours = nearestNeighbours(distances, settings.k);
  const edges = neighbourEdges(neighbours);
  const [across, up] = classicalScaling(distances, 2);
  const [xs, ys] = layOutNetwork(across.scores, up.scores, edges);
  return { ...tabled, xs, ys, neighbours, edges, ids: fullNames(tabled.items) };
});
