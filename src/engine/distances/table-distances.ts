import type { TableMeasure } from '../../options/distances.ts';
import { FORMULAS, type Formula } from './formulas.ts';
import type { FrequencyTable } from './frequency-table.ts';
import { Overlaps, TERMS } from './overlap.ts';

export type ReferenceTable = Omit<FrequencyTable, 'features'>;

/** Texts as a measure sees them. */
interface Weighted {
  rows: Float64Array;
  /** What centring takes from a row's overlap with any other. */
  offsets: Float64Array;
  /** Each row's overlap with itself. */
  selves: Float64Array;
}

/** The distance between texts a and b is at `a * table.texts + b`. */
export function distanceMatrix(table: ReferenceTable, measure: TableMeasure): Float64Array {
  return new TableDistances(table, measure).matrix();
}

/** Distances to the texts of a table, on the scale of that table's means and deviations. */
export class TableDistances {
  private readonly formula: Formula;
  private readonly weights: Float64Array;
  private readonly references: Weighted;
  private readonly overlaps: Overlaps;
  private readonly shared?: Overlaps;

  constructor(
    private readonly table: ReferenceTable,
    measure: TableMeasure,
  ) {
    const { texts, deviations, percentages } = table;
    const formula = (this.formula = FORMULAS[measure]);
    const width = deviations.length;
    this.weights = deviations.map((deviation, i) => formula.weight?.(deviation, i, width) ?? 1);
    this.references = this.weigh(percentages, texts);
    this.overlaps = new Overlaps(formula.term, this.references.rows, texts, width);
    if (formula.countsShared) this.shared = new Overlaps('product', percentages.map(Math.sign), texts, width);
  }

  /** From one text, given by its percentages of the table's features, to each of the table's. */
  from(percentages: Float64Array): Float64Array {
    const distances = new Float64Array(this.table.texts);
    this.measure(this.weigh(percentages, 1), 0, 1, distances.length, distances);
    return distances;
  }

  matrix(): Float64Array {
    const { texts } = this.table;
    const matrix = new Float64Array(texts * texts);
    for (let first = 0; first < texts; first += this.overlaps.batch) {
      const end = Math.min(texts, first + this.overlaps.batch);
      this.measure(this.references, first, end, end, matrix);
      for (let b = 0; b < end; b++) {
        for (let a = Math.max(first, b + 1); a < end; a++) matrix[b * texts + a] = matrix[a * texts + b];
      }
    }
    return matrix;
  }

  /** What having each feature adds to a text's distance from one of the table's. For linear formulas. */
  contributions(percentages: Float64Array, reference: number): Float64Array {
    const { formula, references, weights, table } = this;
    const { rows, selves } = this.weigh(percentages, 1);
    const at = (overlap: number): number =>
      formula.distance(overlap, selves[0], references.selves[reference], weights.length, 0);
    const slope = at(1) - at(0);
    return rows.map((value, i) => {
      const centre = formula.centred ? weights[i] * table.means[i] : 0;
      return slope * TERMS[formula.term](value, references.rows[reference * weights.length + i] - centre);
    });
  }

  private measure(texts: Weighted, first: number, end: number, references: number, out: Float64Array): void {
    const { overlaps, shared, formula } = this;
    const { offsets, selves } = this.references;
    const width = this.weights.length;
    const rows = texts.rows.subarray(first * width, end * width);
    overlaps.sum(rows, end - first, references);
    shared?.sum(rows.map(Math.sign), end - first, references);
    for (let a = first; a < end; a++) {
      for (let b = 0, cell = (a - first) * overlaps.stride; b < references; b++, cell++) {
        const overlap = overlaps.sums[cell] - (texts.offsets[a] + offsets[b]);
        const distance = formula.distance(
          overlap,
          texts.selves[a],
          selves[b],
          width,
          shared?.sums[cell] ?? 0,
        );
        out[a * this.table.texts + b] = Math.max(0, distance);
      }
    }
  }

  /** Sums in the kernels' order, so that equal texts come out at exactly 0. */
  private weigh(percentages: Float64Array, texts: number): Weighted {
    const { weights, formula } = this;
    const { means } = this.table;
    const term = TERMS[formula.term];
    const rows = new Float64Array(percentages.length);
    const offsets = new Float64Array(texts);
    const selves = new Float64Array(texts);
    for (let text = 0; text < texts; text++) {
      let [self, offset] = [0, 0];
      for (let i = 0, cell = text * weights.length; i < weights.length; i++, cell++) {
        const value = weights[i] * (formula.rooted ? Math.sqrt(percentages[cell]) : percentages[cell]);
        const centre = formula.centred ? weights[i] * means[i] : 0;
        rows[cell] = value;
        offset += centre * (value - centre / 2);
        if (value > 0) self += term(value, value);
      }
      offsets[text] = offset;
      selves[text] = self - 2 * offset;
    }
    return { rows, offsets, selves };
  }
}
