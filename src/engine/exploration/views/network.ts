import { compare, type Comparison } from '../comparison.ts';
import type { Corpus } from '../corpus.ts';
import type { Charted } from '../counting.ts';
import { fullName } from '../items.ts';
import { nearestNeighbours, neighbourEdges, type Edge } from '../neighbours.ts';
import { layOutNetwork } from '../network-layout.ts';
import { classicalScaling } from '../projection.ts';

export interface NetworkView extends Charted {
  xs: number[];
  ys: number[];
  /** Each item's nearest others, nearest first. */
  neighbours: number[][];
  edges: Edge[];
  /** Each item's name in an edge list, where no two may be the same. */
  ids: string[];
}

export async function network(corpus: Corpus, request: Comparison & { k: number }): Promise<NetworkView> {
  const { items, notes, distances } = await compare(corpus, request);
  const neighbours = nearestNeighbours(distances, request.k);
  const edges = neighbourEdges(neighbours);
  const [across, up] = classicalScaling(distances, 2);
  const [xs, ys] = layOutNetwork(across.scores, up.scores, edges);
  const taken = new Set<string>();
  const ids = items.map(fullName).map((name, i) => {
    const id = taken.has(name) ? `${name} #${i + 1}` : name;
    taken.add(id);
    return id;
  });
  return { items, notes, xs, ys, neighbours, edges, ids };
}
