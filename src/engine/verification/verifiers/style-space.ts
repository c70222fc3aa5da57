import code from '../../distances/overlap.wasm.ts';
import { rowCount, type SparseRows } from '../../features/sparse-rows.ts';
import { Workspace } from '../../numeric/wasm.ts';
import type { Side } from '../verifier.ts';
import type { GramTable } from './gram-table.ts';

/** Vectors that the kernel takes at once. */
const PANEL = 8;

/**
 * Passages as points: square-rooted relative frequencies, standardised over a cohort, at unit length.
 *
 * A point is dense, but its product with a reference passage x needs only x's counts:
 * point · scale (x − mean) = (scale point) · x − (scale point) · mean.
 */
export class StyleSpace {
  private readonly multiply: (...addresses: number[]) => void;
  private readonly starts: Int32Array;
  private readonly columns: Int32Array;
  private readonly roots: Float64Array;
  private readonly panel: Float64Array;
  private readonly products: Float64Array;
  /** For each feature: how many reference passages have it, the sum of its roots, and of their squares. */
  private readonly moments: Float64Array;
  private readonly means: Float64Array;
  /** One over the standard deviation; 0 for a feature that the cohort cannot measure. */
  private readonly scales: Float64Array;
  /** The squared length of a passage with no features. */
  private emptyLength = 0;
  private cohort: number[] = [];
  /** By row, for the cohort. */
  private lengths = new Map<number | undefined, number>();

  constructor(readonly table: GramTable) {
    const { rows, size } = table;
    const bytes = 12 * rows.columns.length + 8 * PANEL * (size + rows.starts.length) + 4 * rows.starts.length;
    const memory = new Workspace<{ product: StyleSpace['multiply'] }>(code, bytes);
    this.multiply = memory.kernels.product;
    this.starts = memory.copy(rows.starts);
    this.columns = memory.copy(rows.columns);
    this.roots = memory.copy(rootsOf(rows));
    this.panel = memory.allocate(Float64Array, PANEL * size);
    this.products = memory.allocate(Float64Array, PANEL * rowCount(rows));
    this.moments = new Float64Array(3 * size);
    addMoments(this.moments, this.columns, this.roots, 0, this.roots.length, 1);
    this.means = new Float64Array(size);
    this.scales = new Float64Array(size);
  }

  standardiseOver(cohort: number[]): void {
    if (cohort === this.cohort) return;
    const { starts, columns, roots, means, scales } = this;
    // A cohort is most of the reference, so it is quicker to take the rest away than to add it up.
    const moments = this.moments.slice();
    const members = new Set(cohort);
    for (let row = 0; row + 1 < starts.length; row++)
      if (!members.has(row)) addMoments(moments, columns, roots, starts[row], starts[row + 1], -1);
    this.emptyLength = standardise(moments, cohort.length, means, scales);
    this.cohort = cohort;
    this.lengths = new Map(
      cohort.map((row) => [row, this.lengthOf(columns, roots, starts[row], starts[row + 1])]),
    );
  }

  /** The direction of the mean of a side's passages, in which each counts by the root of its length. */
  pointOf(side: Side): Float32Array {
    const point = new Float32Array(this.means.length);
    let total = 0;
    for (const passage of side) {
      const row = this.table.rowOf(passage);
      const counts = this.table.count(passage);
      const roots =
        row === undefined ? rootsOf(counts) : this.roots.subarray(this.starts[row], this.starts[row + 1]);
      const length = this.lengths.get(row) ?? this.lengthOf(counts.columns, roots, 0, roots.length);
      const weight = Math.sqrt(passage.length) / length;
      scatter(point, counts.columns, roots, weight);
      total += weight;
    }
    return toUnitScores(point, total, this.means, this.scales);
  }

  /** Each point's cosine with each passage of the cohort. */
  cosines(points: Float32Array[]): Float32Array[] {
    const { panel, products, means, scales, cohort } = this;
    const lengths = cohort.map((row) => this.lengths.get(row)!);
    const rows = [this.starts, this.columns, this.roots].map((array) => array.byteOffset);
    const cosines: Float32Array[] = [];
    for (let first = 0; first < points.length; first += PANEL) {
      const offsets = points
        .slice(first, first + PANEL)
        .map((point, lane) => fillLane(panel, lane, point, means, scales));
      this.multiply(panel.byteOffset, ...rows, this.starts.length - 1, products.byteOffset, 8 * PANEL);
      offsets.forEach((offset, lane) => {
        cosines.push(
          new Float32Array(cohort.map((row, i) => (products[PANEL * row + lane] - offset) / lengths[i])),
        );
      });
    }
    return cosines;
  }

  private lengthOf(columns: Int32Array, roots: Float64Array, start: number, end: number): number {
    const { means, scales } = this;
    let squared = this.emptyLength;
    for (let entry = start; entry < end; entry++) {
      const scale = scales[columns[entry]];
      squared += scale * scale * roots[entry] * (roots[entry] - 2 * means[columns[entry]]);
    }
    return squared > 1e-9 ? Math.sqrt(squared) : 1;
  }
}

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

function addMoments(
  moments: Float64Array,
  columns: Int32Array,
  roots: Float64Array,
  start: number,
  end: number,
  sign: number,
): void {
  for (let entry = start; entry < end; entry++) {
    const at = 3 * columns[entry];
    moments[at] += sign;
    moments[at + 1] += sign * roots[entry];
    moments[at + 2] += sign * roots[entry] * roots[entry];
  }
}

/** Fills `means` and `scales`, and returns the squared length of the standardised zero vector. */
function standardise(
  moments: Float64Array,
  passages: number,
  means: Float64Array,
  scales: Float64Array,
): number {
  let squared = 0;
  for (let i = 0; i < means.length; i++) {
    means[i] = moments[3 * i + 1] / passages;
    const variance = moments[3 * i + 2] / passages - means[i] * means[i];
    scales[i] = moments[3 * i] > 1 && variance > 1e-12 ? 1 / Math.sqrt(variance) : 0;
    squared += (scales[i] * means[i]) ** 2;
  }
  return squared;
}

/** Returns what the means take off each product with that lane. */
function fillLane(
  panel: Float64Array,
  lane: number,
  point: Float32Array,
  means: Float64Array,
  scales: Float64Array,
): number {
  let offset = 0;
  for (let i = 0; i < point.length; i++)
    offset += means[i] * (panel[PANEL * i + lane] = scales[i] * point[i]);
  return offset;
}

function scatter(point: Float32Array, columns: Int32Array, roots: Float64Array, weight: number): void {
  for (let entry = 0; entry < roots.length; entry++) point[columns[entry]] += weight * roots[entry];
}

function toUnitScores(
  point: Float32Array,
  weight: number,
  means: Float64Array,
  scales: Float64Array,
): Float32Array {
  for (let i = 0; i < point.length; i++) point[i] = scales[i] * (point[i] - weight * means[i]);
  const shrink = 1 / (Math.sqrt(dot(point, point)) || 1);
  for (let i = 0; i < point.length; i++) point[i] *= shrink;
  return point;
}

/** The square root of each count's share of its row. */
function rootsOf({ starts, values }: SparseRows): Float64Array {
  const roots = new Float64Array(values.length);
  for (let row = 1; row < starts.length; row++) {
    let total = 0;
    for (let entry = starts[row - 1]; entry < starts[row]; entry++) total += values[entry];
    for (let entry = starts[row - 1]; entry < starts[row]; entry++)
      roots[entry] = Math.sqrt(values[entry] / total);
  }
  return roots;
}
