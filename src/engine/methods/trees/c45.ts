import type { BestCut, Chooser, Grower } from './grower.ts';
import type { Node } from './tree.ts';

const LEAST_LEAF = 2;
const CONFIDENCE = 0.25;
/** The normal deviate that is exceeded with that probability. */
const DEVIATE = 0.6744897501960817;
/** A smaller tree is preferred unless it is worse by more than this many errors. */
const SLACK = 0.1;

/** C4.5 (Quinlan 1993), with the defaults of Weka's J48. A weight of `unit` counts as one row. */
export function growC45(grower: Grower, weights: Int32Array, unit: number, pruned: boolean): Node {
  const { width, classes } = grower.table;
  const root = grower.grow(weights, byGainRatio(width, classes, unit));
  collapse(root);
  if (pruned) prune(root, grower, unit);
  return root;
}

/** The upper confidence limit of the errors in a leaf. */
export function pessimisticErrors(rows: number, errors: number): number {
  if (errors < 1) {
    const withNone = rows * (1 - CONFIDENCE ** (1 / rows));
    return errors === 0 ? withNone : withNone + errors * (pessimisticErrors(rows, 1) - withNone);
  }
  if (errors + 0.5 >= rows) return Math.max(rows, errors);
  const rate = (errors + 0.5) / rows;
  const widening = DEVIATE ** 2 / rows;
  const spread = Math.sqrt(widening * (rate * (1 - rate) + widening / 4));
  return (rows * (rate + widening / 2 + spread)) / (1 + widening);
}

/** Of the features with at least the average gain, the one with the best gain ratio. */
function byGainRatio(width: number, classes: number, unit: number): Chooser {
  return ({ weight }, search) => {
    const leastSide = Math.ceil(Math.min(Math.max((0.1 * weight) / classes, LEAST_LEAF * unit), 25 * unit));
    if (weight < 2 * leastSide) return null;
    const cuts: BestCut[] = [];
    let gains = 0;
    for (let feature = 0; feature < width; feature++) {
      const cut = search(feature, leastSide);
      if (!cut) continue;
      // The cost of naming one threshold among those tried (Quinlan 1996).
      cut.gain -= (Math.log2(cut.tried) * unit) / weight;
      if (cut.gain <= 1e-6) continue;
      cuts.push(cut);
      gains += cut.gain;
    }
    let best: BestCut | null = null;
    let bestRatio = 0;
    for (const cut of cuts) {
      if (cut.gain < gains / cuts.length - 1e-3) continue;
      const left = cut.leftWeight / weight;
      const ratio = cut.gain / -(left * Math.log2(left) + (1 - left) * Math.log2(1 - left));
      if (ratio > bestRatio + 1e-6) [best, bestRatio] = [cut, ratio];
    }
    return best;
  };
}

/** Removes the subtrees that mend no training error, and gives the errors that remain. */
function collapse(node: Node): number {
  const errors = node.split ? collapse(node.split.left) + collapse(node.split.right) : node.errors;
  if (errors >= node.errors) node.split = undefined;
  return errors;
}

/** Replaces a subtree by a leaf, or by its larger branch, where that promises fewer errors. Gives the promise. */
function prune(node: Node, grower: Grower, unit: number): number {
  const asLeaf = pessimisticErrors(node.weight / unit, node.errors / unit);
  if (!node.split) return asLeaf;
  const { left, right } = node.split;
  const asTree = prune(left, grower, unit) + prune(right, grower, unit);
  const [larger, smaller] = left.weight > right.weight ? [left, right] : [right, left];
  const raised = withRows(larger, smaller.rows.slice(), grower);
  const asBranch = promise(raised, unit);
  if (asLeaf <= Math.min(asTree, asBranch) + SLACK) {
    node.split = undefined;
    return asLeaf;
  }
  if (asBranch > asTree + SLACK) return asTree;
  node.split = raised.split;
  return prune(node, grower, unit);
}

function promise({ weight, errors, split }: Node, unit: number): number {
  return split
    ? promise(split.left, unit) + promise(split.right, unit)
    : pessimisticErrors(weight / unit, errors / unit);
}

/** The subtree as it would be with these rows too, which are reordered. */
function withRows(node: Node, rows: Int32Array, grower: Grower): Node {
  if (rows.length === 0) return node;
  const all = new Int32Array(node.rows.length + rows.length);
  all.set(node.rows);
  all.set(rows, node.rows.length);
  const grown = grower.leaf(all);
  if (!node.split) return grown;

  const { feature, threshold, left, right } = node.split;
  const { values, labels } = grower.table;
  let lefts = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (values[feature * labels.length + row] > threshold) continue;
    rows[i] = rows[lefts];
    rows[lefts++] = row;
  }
  grown.split = {
    ...node.split,
    left: withRows(left, rows.subarray(0, lefts), grower),
    right: withRows(right, rows.subarray(lefts), grower),
  };
  return grown;
}
