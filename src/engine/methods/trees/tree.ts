import { RowCounter, type SparseRows } from '../../numeric/sparse-rows.ts';

/** Row r has feature f at `values[f * labels.length + r]`. The number of rows must fit in 16 bits. */
export interface TrainingTable {
  values: Float32Array;
  width: number;
  labels: Int32Array;
  classes: number;
}

/** A node while its tree is grown and pruned. */
export interface Node {
  rows: Int32Array;
  weight: number;
  /** The class with the most weight, and the weight of all the others. */
  label: number;
  errors: number;
  split?: TreeSplit;
}

/** Values up to the threshold go left. */
export interface TreeSplit {
  feature: number;
  threshold: number;
  gain: number;
  left: Node;
  right: Node;
}

/**
 * A finished tree. Node 0 is the root. A leaf has feature -1, and `next` is its row of class shares in `leaves`.
 * For any other node `next` is its left child, and the right one follows that.
 */
export interface DecisionTree {
  features: Int32Array;
  thresholds: Float64Array;
  next: Int32Array;
  leaves: SparseRows;
}

export function finishTree(root: Node, labels: Int32Array, weights: Int32Array): DecisionTree {
  const nodes = [root];
  const next: number[] = [];
  const shares = new RowCounter('fractions');
  let leaves = 0;
  for (const { rows, weight, split } of nodes) {
    next.push(split ? nodes.length : leaves++);
    if (split) {
      nodes.push(split.left, split.right);
      continue;
    }
    for (let i = 0; i < rows.length; i++) shares.add(labels[rows[i]], weights[rows[i]] / weight);
    shares.endRow();
  }
  return {
    features: new Int32Array(nodes.map(({ split }) => split?.feature ?? -1)),
    thresholds: new Float64Array(nodes.map(({ split }) => split?.threshold ?? 0)),
    next: new Int32Array(next),
    leaves: shares.finish(),
  };
}

/** The row of `leaves` for an item whose feature f is at `values[row + f * stride]`. */
export function leafOf(
  { features, thresholds, next }: DecisionTree,
  values: Float32Array,
  row = 0,
  stride = 1,
): number {
  let node = 0;
  while (features[node] >= 0)
    node = next[node] + (values[row + features[node] * stride] <= thresholds[node] ? 0 : 1);
  return next[node];
}

/** The class with the largest share of a leaf. */
export function classOfLeaf({ leaves: { starts, columns, values } }: DecisionTree, leaf: number): number {
  let best = starts[leaf];
  for (let entry = best + 1; entry < starts[leaf + 1]; entry++)
    if (values[entry] > values[best]) best = entry;
  return columns[best];
}
