import { cutShards } from '../numeric/shards.ts';
import type { Arena, KernelsOf } from '../numeric/wasm.ts';
import { TUNING } from '../tuning.ts';
import code from './usage.wasm.ts';
import type { PackedRows } from './view.ts';

/** The integers of a Use and of a Cell, in use.as.ts. */
const [USE_FIELDS, CELL_FIELDS] = [8, 2];

/** How widely and how evenly the features of some passages are used. */
export interface Usage {
  /** The address of a Use for each feature. */
  uses: number;
  /** That of the Cells, and for each author where theirs are and the sum of their counts. */
  cells: number;
  byAuthor: { from: number; to: number; total: number }[];
}

/**
 * Of the rows that are listed for each author. A fold's are summed afresh: to keep the blocks' sums and subtract is no
 * faster for so few folds, and takes twice the memory. Without `keepsCells`, each author's overwrite the last's.
 */
export function usageOf(
  arena: Arena,
  { starts, entries }: PackedRows,
  features: number,
  rowsByAuthor: number[][],
  keepsCells = false,
): Usage {
  const kernels = arena.kernels<KernelsOf<'addPassage' | 'closeBlock' | 'closeAuthor'>>(code);
  const uses = arena.allocate(Int32Array, USE_FIELDS * features).address;
  const inBlock = arena.reserve(Int32Array, features + 1).address;
  let cells = arena.reserve(Int32Array, 0);
  let end = 0;
  const byAuthor = rowsByAuthor.map((rows) => {
    const from = keepsCells ? end : (end = 0);
    const blocks = cutShards(rows, () => 1, TUNING.dispersion.blocks);
    for (const block of blocks) {
      let length = 0;
      for (const row of block)
        length = kernels.addPassage(
          entries.at(starts[row]),
          starts[row + 1] - starts[row],
          uses,
          inBlock,
          length,
        );
      cells = arena.resize(cells, CELL_FIELDS * (end + length + 1));
      end = kernels.closeBlock(inBlock, length, rows.length / block.length, uses, cells.address, end);
    }
    return { from, to: end, total: kernels.closeAuthor(cells.address, from, end, uses, blocks.length - 1) };
  });
  return { uses, cells: arena.resize(cells, keepsCells ? CELL_FIELDS * end : 0).address, byAuthor };
}
