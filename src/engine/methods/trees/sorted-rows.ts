import { Workspace } from '../../numeric/wasm.ts';
import code from './split.wasm.ts';
import type { TrainingTable } from './tree.ts';

const ROW = 0xffff;

type SplitKernels = Record<'sortEntries' | 'partition' | 'bestCut', (...values: number[]) => void>;

/**
 * The rows of a growing tree in order of any feature. A node is a span of `rows`. A tree that tries every feature
 * keeps them all sorted and splits each list; one that tries a few sorts those as it needs them.
 */
export class SortedRows {
  readonly space: Workspace<SplitKernels>;
  /** The first of the lists: plain row numbers. */
  readonly rows: Int32Array;
  /** Laid out as the table is: `rank << 16 | row`. */
  private readonly ranks: Int32Array;
  private readonly lists: Int32Array;
  private readonly spare: number;
  private readonly buckets: number;
  private readonly height: number;
  /** Addresses of the two arrays above: reading `byteOffset` is slow. */
  private readonly ranksAt: number;
  private readonly listsAt: number;

  /** `moreBytes` is what the caller will allocate in `space`. */
  constructor(
    private readonly width: number,
    height: number,
    private readonly keepsAll: boolean,
    moreBytes: number,
  ) {
    const lists = 1 + (keepsAll ? width : 1);
    const space = (this.space = new Workspace<SplitKernels>(
      code,
      4 * height * (width + lists + 1) + moreBytes,
    ));
    this.height = height;
    this.ranks = space.allocate(Int32Array, width * height);
    this.lists = space.allocate(Int32Array, lists * height);
    this.rows = this.lists.subarray(0, height);
    this.spare = space.allocate(Int32Array, height).byteOffset;
    this.buckets = space.allocate(Uint16Array, 512).byteOffset;
    this.ranksAt = this.ranks.byteOffset;
    this.listsAt = this.lists.byteOffset;
  }

  /** Ranks each feature's values, by sorting on the low half of their bits and then on the high half. */
  rank({ values }: TrainingTable): void {
    const { height, rows, ranks } = this;
    const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
    const inOrder = (cell: number): number => bits[cell] ^ ((bits[cell] >> 31) | (1 << 31));
    const sorted = this.lists.subarray(height);
    for (let feature = 0, first = 0; feature < this.width; feature++, first += height) {
      for (let row = 0; row < height; row++)
        ranks[first + row] = (inOrder(first + row) << 16) | (rows[row] = row);
      this.sort(feature, 0, height, 1);
      rows.set(sorted.subarray(0, height));
      for (let row = 0; row < height; row++) ranks[first + row] = (inOrder(first + row) & ~ROW) | row;
      this.sort(feature, 0, height, 1);
      for (let i = 0, rank = -1, last = NaN; i < height; i++) {
        const row = sorted[i] & ROW;
        if (values[first + row] !== last) rank++;
        last = values[first + row];
        ranks[first + row] = (rank << 16) | row;
      }
    }
  }

  /** Starts a tree on the rows that have a weight, and gives their number. */
  begin(weights: Int32Array): number {
    let count = 0;
    for (let row = 0; row < this.height; row++) if (weights[row] > 0) this.rows[count++] = row;
    if (this.keepsAll)
      for (let feature = 0; feature < this.width; feature++) this.sort(feature, 0, count, 1 + feature);
    return count;
  }

  /** The address of a node's entries in order of a feature, good until the next call. */
  entries(feature: number, start: number, count: number): number {
    if (!this.keepsAll) this.sort(feature, start, count, 1);
    return this.listsAt + 4 * ((this.keepsAll ? 1 + feature : 1) * this.height + start);
  }

  /** The row at a place in what `entries` gave. */
  rowAt(entries: number, place: number): number {
    return this.lists[(entries - this.listsAt) / 4 + place] & ROW;
  }

  /** Moves the rows of a node that come no later than `lastRow`, by a feature, to its front. */
  split(start: number, count: number, feature: number, lastRow: number): void {
    const { height } = this;
    const key = this.ranks[feature * height + lastRow] >>> 16;
    const lists = this.keepsAll ? 1 + this.width : 1;
    const byRow = this.ranksAt + 4 * feature * height;
    this.space.kernels.partition(this.listsAt + 4 * start, count, lists, 4 * height, byRow, key, this.spare);
  }

  private sort(feature: number, start: number, count: number, list: number): void {
    const rows = this.listsAt + 4 * start;
    const byRow = this.ranksAt + 4 * feature * this.height;
    this.space.kernels.sortEntries(
      byRow,
      rows,
      count,
      rows + 4 * list * this.height,
      this.spare,
      this.buckets,
    );
  }
}
