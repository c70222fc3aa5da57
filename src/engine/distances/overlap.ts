import { Workspace } from '../numeric/wasm.ts';
import code from './overlap.wasm.ts';

/** Terms of two non-negative numbers that vanish when either does, so a sum can pass over a text's zeros. */
export const TERMS = {
  product: (a: number, b: number): number => a * b,
  minimum: (a: number, b: number): number => Math.min(a, b),
  share: (a: number, b: number): number => Math.min(a, b) / (a + b),
};
export type Term = keyof typeof TERMS;

/** Texts that the kernels take at once. */
const PANEL = 8;
/** Rows whose entries stay in the cache while the panels go by. */
const BATCH = 64;

/** Sums a term over the features, between rows of numbers and fixed reference rows. */
export class Overlaps {
  /** The sums of row r of the last batch begin at `r * stride`. */
  readonly sums: Float64Array;
  readonly stride: number;
  readonly batch: number;
  private readonly kernel: (...addresses: number[]) => void;
  private readonly panels: Float64Array;
  private readonly starts: Int32Array;
  private readonly columns: Int32Array;
  private readonly values: Float64Array;

  constructor(
    term: Term,
    references: Float64Array,
    count: number,
    private readonly width: number,
  ) {
    const stride = (this.stride = PANEL * Math.ceil(count / PANEL));
    const batch = (this.batch = Math.min(BATCH, stride));
    const space = new Workspace<Record<Term, Overlaps['kernel']>>(
      code,
      8 * stride * (width + batch) + 12 * batch * (width + 1),
    );
    this.kernel = space.kernels[term];
    this.sums = space.allocate(Float64Array, batch * stride);
    this.starts = space.allocate(Int32Array, batch + 1);
    this.columns = space.allocate(Int32Array, batch * width);
    this.values = space.allocate(Float64Array, batch * width);
    const panels = (this.panels = space.allocate(Float64Array, stride * width));
    for (let text = 0; text < count; text++) {
      const first = (text - (text % PANEL)) * width + (text % PANEL);
      for (let i = 0; i < width; i++) panels[first + PANEL * i] = references[text * width + i];
    }
  }

  /** Fills `sums` for at most `batch` rows, against the first `references` references. */
  sum(rows: Float64Array, count: number, references: number): void {
    const { starts, columns, values, width } = this;
    for (let row = 0, entries = 0; row < count; row++) {
      for (let i = 0; i < width; i++) {
        if (rows[row * width + i] === 0) continue;
        columns[entries] = i;
        values[entries++] = rows[row * width + i];
      }
      starts[row + 1] = entries;
    }
    for (let text = 0; text < references; text += PANEL) {
      const panel = this.panels.byteOffset + 8 * text * width;
      const out = this.sums.byteOffset + 8 * text;
      this.kernel(
        panel,
        starts.byteOffset,
        columns.byteOffset,
        values.byteOffset,
        count,
        out,
        8 * this.stride,
      );
    }
  }
}
