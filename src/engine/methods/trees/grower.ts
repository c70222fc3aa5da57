import { SortedRows } from './sorted-rows.ts';
import type { Node, TrainingTable } from './tree.ts';

/** Deeper than any useful tree, and shallow enough for the call stack. */
const MOST_DEPTH = 500;

/** The best threshold of one feature. */
export interface BestCut {
  feature: number;
  /** The fall in entropy (bits) or in Gini impurity. */
  gain: number;
  leftRows: number;
  leftWeight: number;
  /** How many thresholds were allowed. */
  tried: number;
  /** The rows on either side of the threshold. */
  below: number;
  above: number;
}

/** Picks a node's cut, or none to make a leaf. `search` finds a feature's best with a least weight on each side. */
export type Chooser = (
  node: Node,
  search: (feature: number, leastSide: number) => BestCut | null,
) => BestCut | null;

export interface Growing {
  impurity: 'entropy' | 'gini';
  /** Whether every node searches every feature. */
  exhaustive: boolean;
  /** No tree's weights add up to more. */
  mostWeight: number;
}

/** Grows trees on rows with whole-number weights, which lets a table stand in for every logarithm. */
export class Grower {
  private readonly sorted: SortedRows;
  private readonly gini: boolean;
  private readonly samples: Int32Array;
  private readonly sides: Int32Array;
  private readonly costs: Float64Array;
  private readonly found: Float64Array;
  /** The sum of the classes' costs in the last node made. */
  private cost = 0;
  private readonly classesMet: Int32Array;
  private metCount = 0;

  constructor(
    public table: TrainingTable,
    { impurity, exhaustive, mostWeight }: Growing,
  ) {
    const { labels, classes, width } = table;
    this.sorted = new SortedRows(
      width,
      labels.length,
      exhaustive,
      8 * (labels.length + classes + mostWeight),
    );
    const { space } = this.sorted;
    this.gini = impurity === 'gini';
    this.samples = space.allocate(Int32Array, 2 * labels.length);
    this.sides = space.allocate(Int32Array, 2 * classes);
    this.found = space.allocate(Float64Array, 4);
    this.costs = space.allocate(Float64Array, mostWeight + 1);
    for (let weight = 1; weight <= mostWeight; weight++)
      this.costs[weight] = weight * (this.gini ? weight : Math.log2(weight));
    this.classesMet = new Int32Array(classes);
    this.sorted.rank(table);
  }

  /** Takes other values for the same rows and as many features. */
  reload(table: TrainingTable): void {
    this.sorted.rank((this.table = table));
  }

  /** The nodes' rows are good until the next call. */
  grow(weights: Int32Array, choose: Chooser): Node {
    const { sorted, found, costs, gini } = this;
    const { labels, values, classes } = this.table;
    const { bestCut } = sorted.space.kernels;
    const [samplesAt, sidesAt, costsAt, foundAt] = [this.samples, this.sides, costs, found].map(
      (array) => array.byteOffset,
    );
    for (let row = 0; row < labels.length; row++) {
      this.samples[2 * row] = labels[row];
      this.samples[2 * row + 1] = weights[row];
    }

    const growNode = (start: number, count: number, depth: number): Node => {
      const node = this.leaf(sorted.rows.subarray(start, start + count));
      if (node.errors === 0 || depth === MOST_DEPTH) return node;
      const { weight } = node;
      const { cost } = this;
      const purity = gini ? cost / weight : cost - costs[weight];
      const cut = choose(node, (feature, leastSide) => {
        const entries = sorted.entries(feature, start, count);
        bestCut(
          entries,
          count,
          samplesAt,
          sidesAt,
          classes,
          costsAt,
          Number(gini),
          weight,
          cost,
          leastSide,
          foundAt,
        );
        const leftRows = found[1];
        if (leftRows === 0) return null;
        const [below, above] = [sorted.rowAt(entries, leftRows - 1), sorted.rowAt(entries, leftRows)];
        return {
          feature,
          gain: (found[0] - purity) / weight,
          leftRows,
          leftWeight: found[2],
          tried: found[3],
          below,
          above,
        };
      });
      if (!cut) return node;

      const { feature, gain, leftRows, below, above } = cut;
      const threshold =
        (values[feature * labels.length + below] + values[feature * labels.length + above]) / 2;
      sorted.split(start, count, feature, below);
      const left = growNode(start, leftRows, depth + 1);
      const right = growNode(start + leftRows, count - leftRows, depth + 1);
      node.split = { feature, threshold, gain, left, right };
      return node;
    };
    return growNode(0, sorted.begin(weights), 0);
  }

  /** A node of these rows, weighted as in the last tree. Leaves their classes' weights in `sides`. */
  leaf(rows: Int32Array): Node {
    const { samples, sides, classesMet, costs } = this;
    for (let i = 0; i < this.metCount; i++) sides[2 * classesMet[i] + 1] = 0;
    let [met, weight] = [0, 0];
    for (let i = 0; i < rows.length; i++) {
      const label = samples[2 * rows[i]];
      if (sides[2 * label + 1] === 0) classesMet[met++] = label;
      sides[2 * label + 1] += samples[2 * rows[i] + 1];
    }
    let [label, most, cost] = [0, 0, 0];
    for (let i = 0; i < met; i++) {
      const own = sides[2 * classesMet[i] + 1];
      weight += own;
      cost += costs[own];
      if (own < most || (own === most && classesMet[i] > label)) continue;
      most = own;
      label = classesMet[i];
    }
    this.metCount = met;
    this.cost = cost;
    return { rows, weight, label, errors: weight - most, split: undefined };
  }
}
