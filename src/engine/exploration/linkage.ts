import type { Linkage } from '../../options/exploration.ts';
import { range } from '../numeric/arrays.ts';
import { UnionFind } from '../numeric/union-find.ts';
import type { Tree } from './tree.ts';

/** The distance of a cluster of `c` leaves to the union of two of `a` and `b`, which are `apart`. */
type Update = (toA: number, toB: number, apart: number, a: number, b: number, c: number) => number;

const ward: Update = (toA, toB, apart, a, b, c) => ((a + c) * toA + (b + c) * toB - c * apart) / (a + b + c);

/** The Lance–Williams formulas, under the names of R's `hclust`. */
const UPDATES: Record<Linkage, Update> = {
  'ward.D2': (toA, toB, apart, a, b, c) => Math.sqrt(ward(toA * toA, toB * toB, apart * apart, a, b, c)),
  'ward.D': ward,
  average: (toA, toB, _, a, b) => (a * toA + b * toB) / (a + b),
  complete: (toA, toB) => Math.max(toA, toB),
};

interface Merge {
  /** A leaf of each of the two clusters. */
  kept: number;
  absorbed: number;
  height: number;
}

/**
 * Agglomerative clustering of a square matrix in O(n²), by the nearest-neighbour chain (Müllner 2011). One in single
 * precision is too large to copy, and is overwritten.
 */
export function agglomerate(distances: ArrayLike<number>, linkage: Linkage): Tree {
  const leaves = Math.sqrt(distances.length);
  const between = distances instanceof Float32Array ? distances : Float64Array.from(distances);
  const merges = followChains(between, leaves, UPDATES[linkage]);
  merges.sort((a, b) => a.height - b.height);

  const clusters = new UnionFind(leaves);
  const nodeOf = range(leaves);
  const branches = merges.map(({ kept, absorbed, height }, i) => {
    const children = [kept, absorbed].map((leaf) => nodeOf[clusters.find(leaf)]).sort((a, b) => a - b);
    clusters.union(kept, absorbed);
    nodeOf[clusters.find(kept)] = leaves + i;
    return { children, height };
  });
  return { leaves, branches };
}

/** Overwrites `between`: a cluster takes over the row and column of one of its leaves. */
function followChains(between: Float32Array | Float64Array, leaves: number, update: Update): Merge[] {
  const sizes = new Float64Array(leaves).fill(1);
  const open = range(leaves);
  const chain: number[] = [];
  const merges: Merge[] = [];
  while (open.length > 1) {
    const tip = chain.pop() ?? open[0];
    const previous = chain.at(-1) ?? -1;
    // A tie goes to the previous link, or the chain could run in a circle.
    let nearest = previous;
    let height = previous < 0 ? Infinity : between[tip * leaves + previous];
    for (let i = 0; i < open.length; i++) {
      const distance = between[tip * leaves + open[i]];
      if (distance < height && open[i] !== tip) [nearest, height] = [open[i], distance];
    }
    if (nearest !== previous) {
      chain.push(tip, nearest);
      continue;
    }

    chain.pop();
    const [absorbed, kept] = [Math.min(tip, nearest), Math.max(tip, nearest)];
    open.splice(open.indexOf(absorbed), 1);
    const [a, b] = [sizes[absorbed], sizes[kept]];
    for (const other of open) {
      if (other === kept) continue;
      const [toA, toB] = [between[absorbed * leaves + other], between[kept * leaves + other]];
      between[kept * leaves + other] = between[other * leaves + kept] = update(
        toA,
        toB,
        height,
        a,
        b,
        sizes[other],
      );
    }
    sizes[kept] = a + b;
    merges.push({ kept, absorbed, height });
  }
  return merges;
}
