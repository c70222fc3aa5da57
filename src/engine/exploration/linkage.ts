import { range } from '../numeric/arrays.ts';
import type { Tree } from './tree.ts';

export type Linkage = 'ward' | 'average' | 'complete';

interface Merge {
  /** A leaf of each of the two clusters. */
  kept: number;
  absorbed: number;
  height: number;
}

/**
 * Agglomerative clustering of a square matrix in O(n²), by the nearest-neighbour chain (Müllner 2011).
 * Heights are those of SciPy's `linkage`; its Ward is R's `ward.D2`.
 */
export function cluster(distances: ArrayLike<number>, linkage: Linkage): Tree {
  const leaves = Math.sqrt(distances.length);
  const merges = followChains(Float64Array.from(distances), leaves, linkage);
  merges.sort((a, b) => a.height - b.height);

  const parents = range(2 * leaves - 1);
  const rootOf = (node: number): number => {
    while (parents[node] !== node) node = parents[node] = parents[parents[node]];
    return node;
  };
  const branches = merges.map(({ kept, absorbed, height }, i) => {
    const children = [rootOf(kept), rootOf(absorbed)].sort((a, b) => a - b);
    for (const child of children) parents[child] = leaves + i;
    return { children, height };
  });
  return { leaves, branches };
}

/** Overwrites `between`: a cluster takes over the row and column of one of its leaves. */
function followChains(between: Float64Array, leaves: number, linkage: Linkage): Merge[] {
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
      const [toA, toB, c] = [
        between[absorbed * leaves + other],
        between[kept * leaves + other],
        sizes[other],
      ];
      between[kept * leaves + other] = between[other * leaves + kept] =
        linkage === 'ward'
          ? Math.sqrt(((a + c) * toA * toA + (b + c) * toB * toB - c * height * height) / (a + b + c))
          : linkage === 'average'
            ? (a * toA + b * toB) / (a + b)
            : Math.max(toA, toB);
    }
    sizes[kept] = a + b;
    merges.push({ kept, absorbed, height });
  }
  return merges;
}
