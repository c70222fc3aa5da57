import { range } from '../numeric/arrays.ts';
import { UnionFind } from '../numeric/union-find.ts';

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
  const components = new UnionFind(size);
  for (const { source, target } of edges) components.union(source, target);
  const roots = [...components.roots()];
  const numbers = new Map([...new Set(roots)].map((root, i) => [root, i]));
  return roots.map((root) => numbers.get(root)!);
}
