import { range } from '../../numeric/arrays.ts';
import type { Random } from '../../numeric/random.ts';
import type { BestCut, Chooser, Grower } from './grower.ts';
import type { Node, TrainingTable } from './tree.ts';

export type Pruning = 'post' | 'pre' | 'none';

const LEAST_LEAF = 2;
const FOLDS = 5;

/**
 * A best-first tree (Shi 2007), with the defaults of Weka's BFTree. A node's split does not depend on when it is
 * made, so the whole tree is grown at once and then cut back to its first expansions.
 */
export function growBestFirst(
  grower: Grower,
  weights: Int32Array,
  unit: number,
  pruning: Pruning,
  random: Random,
): Node {
  const choose = byGini(grower.table.width, unit);
  if (pruning === 'none') return grower.grow(weights, choose);

  const foldOf = stratify(grower.table, weights, random);
  const curves = range(FOLDS).map((fold) => {
    const tree = grower.grow(
      weights.map((weight, row) => (foldOf[row] === fold ? 0 : weight)),
      choose,
    );
    return errorCurve(
      tree,
      grower.table,
      weights.map((weight, row) => (foldOf[row] === fold ? weight : 0)),
    );
  });
  const root = grower.grow(weights, choose);
  for (const node of expansionOrder(root).slice(bestSize(curves, pruning))) node.split = undefined;
  return root;
}

/** The number of expansions with the fewest errors over the folds; when pre-pruning, before their first rise. */
export function bestSize(curves: number[][], pruning: Pruning): number {
  const longest = Math.max(...curves.map(({ length }) => length));
  let [best, fewest] = [0, Infinity];
  for (let size = 0; size < longest; size++) {
    const errors = curves.reduce((total, curve) => total + curve[Math.min(size, curve.length - 1)], 0);
    if (errors > fewest && pruning === 'pre') break;
    if (errors < fewest) [best, fewest] = [size, errors];
  }
  return best;
}

/** The nodes that are split, each time the one with the largest gain of those reached so far. */
export function expansionOrder(root: Node): Node[] {
  const order: Node[] = [];
  const byRisingGain = root.split ? [root] : [];
  for (let node; (node = byRisingGain.pop());) {
    order.push(node);
    for (const child of [node.split!.left, node.split!.right]) {
      if (!child.split) continue;
      const { gain } = child.split;
      byRisingGain.splice(byRisingGain.findLastIndex((other) => other.split!.gain < gain) + 1, 0, child);
    }
  }
  return order;
}

function byGini(width: number, unit: number): Chooser {
  return ({ weight }, search) => {
    if (weight < 2 * LEAST_LEAF * unit) return null;
    let best: BestCut | null = null;
    for (let feature = 0; feature < width; feature++) {
      const cut = search(feature, 1);
      if (cut && cut.gain > (best?.gain ?? 0) + 1e-12) best = cut;
    }
    return best && Math.min(best.leftWeight, weight - best.leftWeight) >= LEAST_LEAF * unit ? best : null;
  };
}

/** Each row's fold, with every class spread evenly. */
function stratify({ labels }: TrainingTable, weights: Int32Array, random: Random): Int32Array {
  const rows = random.shuffle(range(labels.length).filter((row) => weights[row] > 0));
  const foldOf = new Int32Array(labels.length);
  rows.sort((a, b) => labels[a] - labels[b]).forEach((row, i) => (foldOf[row] = i % FOLDS));
  return foldOf;
}

/** The weight of the held-out rows that are wrong after 0, 1, 2… expansions. */
function errorCurve(root: Node, { values, labels }: TrainingTable, heldOut: Int32Array): number[] {
  const rowsAt = new Map([[root, range(labels.length).filter((row) => heldOut[row] > 0)]]);
  const errorsAt = (node: Node): number =>
    rowsAt.get(node)!.reduce((total, row) => total + (labels[row] === node.label ? 0 : heldOut[row]), 0);
  const curve = [errorsAt(root)];
  for (const node of expansionOrder(root)) {
    const { feature, threshold, left, right } = node.split!;
    const [lefts, rights]: number[][] = [[], []];
    for (const row of rowsAt.get(node)!)
      (values[feature * labels.length + row] <= threshold ? lefts : rights).push(row);
    rowsAt.set(left, lefts).set(right, rights);
    curve.push(curve.at(-1)! - errorsAt(node) + errorsAt(left) + errorsAt(right));
  }
  return curve;
}
