import { range } from '../numeric/arrays.ts';

export interface Edge {
  source: number;
  target: number;
  /** As in stylo: k for a nearest neighbour down to 1 for the k-th, summed over both directions. */
  weight: number;
}

/** For each row of a square matrix, its k nearest others, nearest first. A tie goes to the earlier row. */
export function nearestNeighbours(distances: ArrayLike<number>, k: number): number[][] {
  const size = Math.sqrt(distances.length);
  return range(size).map((row) => {
    const nearest: number[] = [];
    const offset = row * size;
    for (let other = 0; other < size; other++) {
      let place = nearest.length;
      while (place > 0 && distances[offset + other] < distances[offset + nearest[place - 1]]) place--;
      if (place === k || other === row) continue;
      nearest.splice(place, 0, other);
      if (nearest.length > k) nearest.pop();
    }
    return nearest;
  });
}

/** Joins each text to its neighbours, with one edge for a pair. */
export function neighbourEdges(neighbours: readonly number[][]): Edge[] {
  const edges = new Map<number, Edge>();
  neighbours.forEach((nearest, from) =>
    nearest.forEach((to, rank) => {
      const [source, target] = [Math.min(from, to), Math.max(from, to)];
      const key = source * neighbours.length + target;
      edges.set(key, { source, target, weight: (edges.get(key)?.weight ?? 0) + nearest.length - rank });
    }),
  );
  return [...edges.values()];
}

/** Each node's connected component, numbered from 0 in order of first node. */
export function findComponents(size: number, edges: readonly Edge[]): number[] {
  const adjacent = range(size).map((): number[] => []);
  for (const { source, target } of edges) {
    adjacent[source].push(target);
    adjacent[target].push(source);
  }
  const components = range(size).fill(-1);
  for (let first = 0, count = 0; first < size; first++) {
    if (components[first] >= 0) continue;
    const reached = new Set([first]);
    for (const node of reached) {
      components[node] = count;
      for (const next of adjacent[node]) reached.add(next);
    }
    count++;
  }
  return components;
}
