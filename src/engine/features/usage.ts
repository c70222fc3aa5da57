import { sum } from '../numeric/arrays.ts';
import { cutShards } from '../numeric/shards.ts';
import type { Arena, Block, KernelsOf } from '../numeric/wasm.ts';
import { TUNING } from '../tuning.ts';
import type { PackedRows } from './view.ts';
import code from './usage.wasm.ts';

/** The integers of a Use and of a Cell, in use.as.ts. */
const [USE_FIELDS, CELL_FIELDS] = [8, 2];

type Span = { from: number; to: number };

/** How widely and how evenly the features of some passages are used. Good until its table is next asked. */
export interface Usage {
  /** The address of a Use for each feature. */
  uses: number;
  /** That of the Cells, and for each author where theirs are and the sum of their counts. In a fold a count may be 0. */
  cells: number;
  byAuthor: (Span & { total: number })[];
}

/** Sums a matrix of passages by blocks, once. A fold's usage is those sums less the rows that it lacks. */
export class UsageTable {
  private readonly kernels: KernelsOf<'addPassage' | 'addCells' | 'closeList' | 'lose' | 'addBlock' | 'addAuthor'>;
  private readonly uses: Block<Int32Array>;
  private readonly cells: number;
  private readonly authors: (Span & { blocks: (Span & { passages: number[] })[] })[];
  private last?: { isIn: Uint8Array; usage: Usage };

  constructor(
    arena: Arena,
    private readonly rows: PackedRows,
    features: number,
    passagesByAuthor: number[][],
  ) {
    this.kernels = arena.kernels(code);
    const { address: uses } = (this.uses = arena.allocate(Int32Array, USE_FIELDS * features));
    const { starts, entries } = rows;
    let cells = arena.reserve(Int32Array, 0);
    let end = 0;
    const listing = (most: number, fill: () => void): Span => {
      const from = end;
      cells = arena.resize(cells, CELL_FIELDS * (from + Math.min(most, features) + 1));
      fill();
      this.kernels.closeList(cells.address, from, end, uses);
      return { from, to: end };
    };
    this.authors = passagesByAuthor.map((own) => {
      const blocks = cutShards(own, () => 1, TUNING.dispersion.blocks).map((passages) => ({
        passages,
        ...listing(sum(passages.map((row) => starts[row + 1] - starts[row])), () => {
          for (const row of passages) end = this.kernels.addPassage(entries.address, starts[row], starts[row + 1], uses, cells.address, end);
        }),
      }));
      const [from, to] = [blocks[0]?.from ?? end, end];
      return { blocks, ...listing(to - from, () => (end = this.kernels.addCells(cells.address, from, to, uses, end))) };
    });
    this.cells = arena.resize(cells, CELL_FIELDS * end).address;
  }

  /** `isIn` is 1 or 0 for each passage. */
  of(isIn: Uint8Array): Usage {
    if (this.last?.isIn === isIn) return this.last.usage;
    const { kernels, cells } = this;
    const [uses, { starts, entries }] = [this.uses.address, this.rows];
    if (this.last) this.uses.array.fill(0);
    const byAuthor = this.authors.map((author) => {
      const blocks = author.blocks
        .map((block) => ({ ...block, lost: block.passages.filter((row) => !isIn[row]) }))
        .filter(({ passages, lost }) => lost.length < passages.length);
      const kept = sum(blocks.map(({ passages, lost }) => passages.length - lost.length));
      for (const { from, to, passages, lost } of blocks) {
        for (const row of lost) kernels.lose(entries.address, starts[row], starts[row + 1], uses);
        kernels.addBlock(cells, from, to, uses, kept / (passages.length - lost.length));
      }
      const { from, to } = author;
      return { from, to, total: kernels.addAuthor(cells, from, to, uses, blocks.length - 1) };
    });
    this.last = { isIn, usage: { uses, cells, byAuthor } };
    return this.last.usage;
  }
}
