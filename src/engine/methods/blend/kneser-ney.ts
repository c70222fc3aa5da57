import type { NgramIndex } from '../../features/ngram-index.ts';
import type { Spellings } from '../../features/spellings.ts';
import type { PackedRows } from '../../features/view.ts';
import { sum } from '../../numeric/arrays.ts';
import type { SparseRows } from '../../numeric/sparse-rows.ts';
import { Room, type Arena, type Block, type KernelsOf } from '../../numeric/wasm.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import type { Learner, Scorer } from '../../selection/estimator.ts';
import { TUNING } from '../../tuning.ts';
import code from './kneser-ney.wasm.ts';

/** The floats of a Gram, in kneser-ney.as.ts. */
const GRAM_FIELDS = 4;

type Kernel =
  | 'addPassage'
  | 'countContexts'
  | 'writeGains'
  | 'placeRows'
  | 'deal'
  | 'addLogProbability'
  | 'remember'
  | 'recall';

/**
 * An interpolated Kneser-Ney model of each author's characters.
 *
 * Each order multiplies the probability from the order below by its context's back-off share, and then by a
 * gain if the author has used the n-gram. So the log probability of a text is a sum over the n-grams that
 * the author has used, of the log gain plus the log back-off share of the n-gram as the next context.
 */
export interface CharacterModel {
  /** The stored NgramIndex that numbers the rows of the weights. */
  grams: Int32Array;
  /** A row for each n-gram, a column for each author. ROOT's row is added once a character. */
  weights: SparseRows;
  authors: number;
}

type Tables = { starts: Block<Int32Array>; columns: Block<Int32Array>; values: Block<Float32Array> };

/** A model's weights in an arena. */
export class KneserNey {
  readonly kernels: KernelsOf<Kernel>;
  /** Of the Model in kneser-ney.as.ts. */
  readonly address: number;
  /** For the kernels to add to. It has a place to spare. */
  readonly scores: Block<Float64Array>;
  private readonly room: Room;

  constructor(
    readonly arena: Arena,
    index: NgramIndex,
    readonly authors: number,
    private readonly tables: Tables,
  ) {
    const { starts, columns, values } = tables;
    const addresses = [arena.copy(index.suffixes), starts, columns, values].map(({ address }) => address);
    this.kernels = arena.kernels(code);
    this.address = arena.copy(Int32Array.of(authors, starts.length - 1, ...addresses)).address;
    this.scores = arena.allocate(Float64Array, authors + 1);
    this.room = new Room(arena);
  }

  static load(arena: Arena, { weights, authors }: CharacterModel, index: NgramIndex): KneserNey {
    arena.expect(3 * weights.values.byteLength + 4 * weights.starts.byteLength);
    const tables = {
      starts: arena.copy(weights.starts),
      columns: arena.copy(weights.columns),
      values: arena.copy(weights.values),
    };
    return new KneserNey(arena, index, authors, tables);
  }

  get weights(): SparseRows {
    const { starts, columns, values } = this.tables;
    return { starts: starts.array.slice(), columns: columns.array.slice(), values: values.array.slice() };
  }

  /** Puts integers where a kernel can read them, until the next call. */
  place(items: Int32Array, from = 0, to = items.length): number {
    const room = this.room.take(to - from);
    for (let i = from; i < to; i++) room[i - from] = items[i];
    return this.room.address;
  }

  /** Adds to `scores` so many `times` the log probability of some characters, given the longest n-gram at each. */
  add(ends: Int32Array, times = 1): void {
    this.kernels.addLogProbability(this.address, this.place(ends), ends.length, times, this.scores.address);
  }

  /** Gives the scores so far, and starts afresh. */
  takeScores(): Float64Array {
    const scores = this.scores.array.slice(0, this.authors);
    this.scores.array.fill(0);
    return scores;
  }
}

/** Fits folds of a matrix of passages. Each of its columns stands for a list, in `ends`, of n-grams in `index`. */
export function kneserNeyLearner(
  { arena, byAuthor }: CountedSet,
  rows: PackedRows,
  ends: Spellings,
  index: NgramIndex,
  scorerOf: (model: KneserNey) => Scorer,
): Learner<CharacterModel> {
  const kernels = arena.kernels<KernelsOf<Kernel>>(code);
  const { size } = index;
  const blocks = [
    arena.copy(index.toStored()),
    arena.copy(index.suffixes),
    arena.allocate(Float32Array, GRAM_FIELDS * size),
    arena.allocate(Int32Array, (size >> 5) + 1),
    arena.allocate(Int32Array, ends.starts.length),
    arena.copy(ends.starts),
    arena.copy(ends.items),
    arena.reserve(Int32Array, ends.starts.length + 1),
  ];
  const fitting = arena.copy(Int32Array.of(size, ...blocks.map(({ address }) => address))).address;

  return (fold) => {
    const { discount, strength, alphabet } = TUNING.characters;
    const starts = arena.allocate(Int32Array, size + 1);
    const lists = byAuthor.map((own) => {
      let met = 0;
      for (const row of own)
        if (fold[row])
          met = kernels.addPassage(
            fitting,
            rows.entries.at(rows.starts[row]),
            rows.starts[row + 1] - rows.starts[row],
            met,
          );
      const count = kernels.countContexts(fitting, met, discount);
      const [ids, gains] = [
        arena.reserve(Int32Array, count).address,
        arena.reserve(Float32Array, count).address,
      ];
      kernels.writeGains(fitting, discount, strength, 1 / alphabet, ids, gains, starts.address);
      return { ids, gains, count };
    });
    const entries = sum(lists.map(({ count }) => count));
    const next = arena.reserve(Int32Array, size).address;
    kernels.placeRows(starts.address, size, next);
    const tables = {
      starts,
      columns: arena.reserve(Int32Array, entries),
      values: arena.reserve(Float32Array, entries),
    };
    const model = new KneserNey(arena, index, byAuthor.length, tables);
    lists.forEach(({ ids, gains, count }, author) =>
      kernels.deal(model.address, author, ids, gains, count, next),
    );
    return {
      scorer: () => scorerOf(model),
      parameters: () => ({ grams: index.toStored(), weights: model.weights, authors: byAuthor.length }),
    };
  };
}
