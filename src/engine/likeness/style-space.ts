import code from '../distances/overlap.wasm.ts';
import { rowCount, type SparseRows } from '../numeric/sparse-rows.ts';
import { Workspace } from '../numeric/wasm.ts';
import type { Tokens } from '../text/tokens.ts';
import type { NgramTable } from './ngram-table.ts';

/** Vectors that the kernel takes at once. */
const PANEL = 8;

export interface Weighting {
  /** What a passage's counts are multiplied by. Without one common length, passages resemble each other by their size. */
  shareOf(passage: Tokens): number;
  /** What a feature is multiplied by. One over its whole deviation would give rare features too loud a voice. */
  scaleOf(variance: number): number;
}

const FOR_EQUAL_PASSAGES: Weighting = {
  shareOf: () => 1,
  scaleOf: (variance) => 1 / Math.sqrt(Math.sqrt(variance)),
};

/**
 * Passages as points: logarithms of counts, centred and scaled over a cohort, at unit length.
 *
 * A point is dense, but its product with a reference passage x needs only x's counts:
 * point · scale (x − mean) = (scale point) · x − (scale point) · mean.
 */
export class StyleSpace {
  private readonly kernel: (...addresses: number[]) => void;
  private readonly starts: Int32Array;
  private readonly columns: Int32Array;
  private readonly levels: Float64Array;
  private readonly panel: Float64Array;
  private readonly sums: Float64Array;
  /** For each feature: how many reference passages have it, the sum of its levels, and of their squares. */
  private readonly moments: Float64Array;
  private readonly means: Float64Array;
  /** 0 for a feature that the cohort cannot measure. */
  private readonly scales: Float64Array;
  /** The squared length of a passage with no features. */
  private emptyLength = 0;
  private cohort: number[] = [];
  /** By row, for the cohort. */
  private lengths = new Map<number | undefined, number>();

  constructor(
    readonly table: NgramTable,
    private readonly weighting = FOR_EQUAL_PASSAGES,
  ) {
    const { rows, size } = table;
    const bytes = 12 * rows.columns.length + 8 * PANEL * (size + rows.starts.length) + 4 * rows.starts.length;
    const memory = new Workspace<{ product: StyleSpace['kernel'] }>(code, bytes);
    this.kernel = memory.kernels.product;
    this.starts = memory.copy(rows.starts);
    this.columns = memory.copy(rows.columns);
    this.levels = memory.copy(levelsOf(rows, table.passages.map(weighting.shareOf)));
    this.panel = memory.allocate(Float64Array, PANEL * size);
    this.sums = memory.allocate(Float64Array, PANEL * rowCount(rows));
    this.moments = new Float64Array(3 * size);
    addMoments(this.moments, this.columns, this.levels, 0, this.levels.length, 1);
    this.means = new Float64Array(size);
    this.scales = new Float64Array(size);
  }

  standardiseOver(cohort: number[]): void {
    if (cohort === this.cohort) return;
    const { starts, columns, levels, means, scales } = this;
    // A cohort is most of the reference, so it is quicker to take the rest away than to add it up.
    const moments = this.moments.slice();
    const members = new Set(cohort);
    for (let row = 0; row + 1 < starts.length; row++)
      if (!members.has(row)) addMoments(moments, columns, levels, starts[row], starts[row + 1], -1);
    this.emptyLength = standardise(moments, cohort.length, means, scales, this.weighting.scaleOf);
    this.cohort = cohort;
    this.lengths = new Map(
      cohort.map((row) => [row, this.lengthOf(columns, levels, starts[row], starts[row + 1])]),
    );
  }

  /** The direction of the mean of a side's passages, in which each counts by the root of its length. */
  pointOf(side: Tokens[]): Float32Array {
    const point = this.sumOf(
      side,
      side.map((passage) => Math.sqrt(passage.length)),
    );
    multiply(point, 1 / (Math.sqrt(dot(point, point)) || 1));
    return point;
  }

  /** A weighted sum of passages, each at unit length. */
  sumOf(passages: Tokens[], weights: number[]): Float32Array {
    const point = new Float32Array(this.means.length);
    let total = 0;
    passages.forEach((passage, i) => {
      const row = this.table.rowOf(passage);
      const counts = this.table.count(passage);
      const levels =
        row === undefined
          ? levelsOf(counts, [this.weighting.shareOf(passage)])
          : this.levels.subarray(this.starts[row], this.starts[row + 1]);
      const weight =
        weights[i] / (this.lengths.get(row) ?? this.lengthOf(counts.columns, levels, 0, levels.length));
      scatter(point, counts.columns, levels, weight);
      total += weight;
    });
    centreAndScale(point, total, this.means, this.scales);
    return point;
  }

  /** Each point's product with each passage of the cohort: for a point at unit length, their cosine. */
  products(points: Float32Array[]): Float32Array[] {
    const { panel, sums, means, scales, cohort } = this;
    const lengths = cohort.map((row) => this.lengths.get(row)!);
    const rows = [this.starts, this.columns, this.levels].map((array) => array.byteOffset);
    const products: Float32Array[] = [];
    for (let first = 0; first < points.length; first += PANEL) {
      const offsets = points
        .slice(first, first + PANEL)
        .map((point, lane) => fillLane(panel, lane, point, means, scales));
      this.kernel(panel.byteOffset, ...rows, this.starts.length - 1, sums.byteOffset, 8 * PANEL);
      offsets.forEach((offset, lane) => {
        const own = new Float32Array(cohort.length);
        for (let i = 0; i < own.length; i++) own[i] = (sums[PANEL * cohort[i] + lane] - offset) / lengths[i];
        products.push(own);
      });
    }
    return products;
  }

  /** Fills in the cosines between all the table's passages, which must be the cohort. Each pair is worked out once. */
  fillCosines(cosines: Float32Array[], progress: (share: number) => void): void {
    const { panel, sums, means, scales } = this;
    const { passages } = this.table;
    const lengths = passages.map((_, row) => this.lengths.get(row)!);
    const rows = [this.starts, this.columns, this.levels].map((array) => array.byteOffset);
    for (let first = 0; first < passages.length; first += PANEL) {
      const offsets = passages
        .slice(first, first + PANEL)
        .map((passage, lane) => fillLane(panel, lane, this.sumOf([passage], [1]), means, scales));
      const end = first + offsets.length;
      this.kernel(panel.byteOffset, ...rows, end, sums.byteOffset, 8 * PANEL);
      for (let other = 0; other < end; other++)
        for (let row = Math.max(first, other); row < end; row++)
          cosines[row][other] = cosines[other][row] =
            (sums[PANEL * other + row - first] - offsets[row - first]) / lengths[other];
      progress((end / passages.length) ** 2);
    }
  }

  private lengthOf(columns: Int32Array, levels: Float64Array, start: number, end: number): number {
    const { means, scales } = this;
    let squared = this.emptyLength;
    for (let entry = start; entry < end; entry++) {
      const scale = scales[columns[entry]];
      squared += scale * scale * levels[entry] * (levels[entry] - 2 * means[columns[entry]]);
    }
    return squared > 1e-9 ? Math.sqrt(squared) : 1;
  }
}

/** Apart from the general `dot`, so that this hot loop meets only one type of array. */
export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

function addMoments(
  moments: Float64Array,
  columns: Int32Array,
  levels: Float64Array,
  start: number,
  end: number,
  sign: number,
): void {
  for (let entry = start; entry < end; entry++) {
    const at = 3 * columns[entry];
    moments[at] += sign;
    moments[at + 1] += sign * levels[entry];
    moments[at + 2] += sign * levels[entry] * levels[entry];
  }
}

/** Fills `means` and `scales`, and returns the squared length of the standardised zero vector. */
function standardise(
  moments: Float64Array,
  passages: number,
  means: Float64Array,
  scales: Float64Array,
  scaleOf: (variance: number) => number,
): number {
  let squared = 0;
  for (let i = 0; i < means.length; i++) {
    means[i] = moments[3 * i + 1] / passages;
    const variance = moments[3 * i + 2] / passages - means[i] * means[i];
    scales[i] = moments[3 * i] > 1 && variance > 1e-12 ? scaleOf(variance) : 0;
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

function scatter(point: Float32Array, columns: Int32Array, levels: Float64Array, weight: number): void {
  for (let entry = 0; entry < levels.length; entry++) point[columns[entry]] += weight * levels[entry];
}

function centreAndScale(
  point: Float32Array,
  weight: number,
  means: Float64Array,
  scales: Float64Array,
): void {
  for (let i = 0; i < point.length; i++) point[i] = scales[i] * (point[i] - weight * means[i]);
}

function multiply(point: Float32Array, factor: number): void {
  for (let i = 0; i < point.length; i++) point[i] *= factor;
}

/** ln(1 + share × count), each row at unit length. */
function levelsOf({ starts, values }: SparseRows, shares: number[]): Float64Array {
  const levels = new Float64Array(values.length);
  for (let row = 1; row < starts.length; row++) {
    const share = shares[row - 1];
    const ofOne = Math.log(1 + share);
    let squared = 0;
    for (let entry = starts[row - 1]; entry < starts[row]; entry++)
      squared += (levels[entry] = values[entry] === 1 ? ofOne : Math.log(1 + share * values[entry])) ** 2;
    const shrink = 1 / Math.sqrt(squared);
    for (let entry = starts[row - 1]; entry < starts[row]; entry++) levels[entry] *= shrink;
  }
  return levels;
}
