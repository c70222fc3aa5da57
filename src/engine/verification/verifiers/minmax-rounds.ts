import code from '../../distances/overlap.wasm.ts';
import type { NgramTable } from '../../likeness/ngram-table.ts';
import { range, sum } from '../../numeric/arrays.ts';
import type { Random } from '../../numeric/random.ts';
import { transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import { Workspace } from '../../numeric/wasm.ts';
import type { Tokens } from '../../text/tokens.ts';

/** Texts that the kernels take at once. */
export const LANES = 8;
const BLOCKS = 64;

type RoundsKernel = (...addresses: number[]) => void;

/** A passage's relative frequencies, a row for each block, and their sum in each round. */
interface Blocked extends SparseRows {
  totals: number[];
}

/**
 * The minmax similarity of texts in many rounds, each on half of the features. Features are dealt at random into
 * blocks and a round draws half of the blocks, so two texts are compared once, block by block, and not once a round.
 */
export class MinmaxRounds {
  private readonly blockOf: Int32Array;
  private readonly blocksOfRound: number[][];
  private readonly blocked = new WeakMap<Tokens, Blocked>();
  private readonly kernels: { minimum: RoundsKernel; product: RoundsKernel };
  private readonly passage: { starts: Int32Array; columns: Int32Array; values: Float64Array };
  private readonly roundRows: number[];
  /** These four have a row of lanes: for each feature, each block, each round and each round. */
  private readonly panel: Float64Array;
  private readonly byBlock: Float64Array;
  private readonly byRound: Float64Array;
  private readonly totals: Float64Array;

  constructor(
    private readonly table: NgramTable,
    rounds: number,
    random: Random,
  ) {
    const { size } = table;
    this.blockOf = random.shuffle(new Int32Array(size).map((_, i) => i % BLOCKS));
    this.blocksOfRound = range(rounds).map(() => random.shuffle(range(BLOCKS)).slice(0, BLOCKS / 2));
    const bytes = 8 * LANES * (size + BLOCKS + rounds) + 12 * (size + BLOCKS * rounds);
    const memory = new Workspace<MinmaxRounds['kernels']>(code, bytes);
    this.kernels = memory.kernels;
    this.passage = {
      starts: memory.allocate(Int32Array, BLOCKS + 1),
      columns: memory.allocate(Int32Array, size),
      values: memory.allocate(Float64Array, size),
    };
    this.roundRows = [
      memory.copy(Int32Array.from(range(rounds + 1), (round) => (round * BLOCKS) / 2)),
      memory.copy(Int32Array.from(this.blocksOfRound.flat())),
      memory.allocate(Float64Array, (rounds * BLOCKS) / 2).fill(1),
    ].map((array) => array.byteOffset);
    this.panel = memory.allocate(Float64Array, LANES * size);
    this.byBlock = memory.allocate(Float64Array, LANES * BLOCKS);
    this.byRound = memory.allocate(Float64Array, LANES * rounds);
    this.totals = new Float64Array(LANES * rounds);
  }

  /** Takes the relative frequencies of up to LANES texts. */
  load(texts: Float64Array[]): void {
    const { panel, byBlock, blockOf } = this;
    byBlock.fill(0);
    texts.forEach((frequencies, lane) => {
      for (let i = 0; i < frequencies.length; i++)
        byBlock[LANES * blockOf[i] + lane] += panel[LANES * i + lane] = frequencies[i];
    });
    this.totals.set(this.sumByRound());
  }

  /** Raises `best`, a row of lanes for each round, to the passage's similarities in the given rounds. */
  challenge(best: Float64Array, tokens: Tokens, rounds: number[]): void {
    const { passage, panel, byBlock, totals } = this;
    const blocked = this.inBlocks(tokens);
    passage.starts.set(blocked.starts);
    passage.columns.set(blocked.columns);
    passage.values.set(blocked.values);
    const rows = [passage.starts, passage.columns, passage.values].map((array) => array.byteOffset);
    this.kernels.minimum(panel.byteOffset, ...rows, BLOCKS, byBlock.byteOffset, 8 * LANES);
    const smaller = this.sumByRound();
    for (const round of rounds) {
      for (let at = LANES * round; at < LANES * (round + 1); at++) {
        const larger = totals[at] + blocked.totals[round] - smaller[at];
        if (smaller[at] > best[at] * larger) best[at] = smaller[at] / larger;
      }
    }
  }

  private sumByRound(): Float64Array {
    const { byBlock, byRound, roundRows, blocksOfRound } = this;
    this.kernels.product(
      byBlock.byteOffset,
      ...roundRows,
      blocksOfRound.length,
      byRound.byteOffset,
      8 * LANES,
    );
    return byRound;
  }

  private inBlocks(tokens: Tokens): Blocked {
    if (this.blocked.has(tokens)) return this.blocked.get(tokens)!;
    const { columns: features, values: counts } = this.table.count(tokens);
    const total = sum(counts);
    // A row for each entry, with its block as its one column: the transpose lists each block's entries.
    const { starts, columns, values } = transpose(
      {
        starts: new Int32Array(features.length + 1).map((_, i) => i),
        columns: features.map((feature) => this.blockOf[feature]),
        values: counts.map((count) => count / total),
      },
      BLOCKS,
    );
    const ofBlock = range(BLOCKS).map((block) => sum(values.subarray(starts[block], starts[block + 1])));
    const totals = this.blocksOfRound.map((blocks) => blocks.reduce((all, block) => all + ofBlock[block], 0));
    const blocked = { starts, columns: columns.map((entry) => features[entry]), values, totals };
    this.blocked.set(tokens, blocked);
    return blocked;
  }
}
