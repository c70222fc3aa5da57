import { cutPassages, weighByPassage } from '../../corpus/passages.ts';
import { RowReader, type View } from '../../features/view.ts';
import { gather } from '../../numeric/arrays.ts';
import { MOST_COUNT } from '../../numeric/packed-row.ts';
import { Arena, Room } from '../../numeric/wasm.ts';
import type { Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { LinearSpace, lanesFor, type Weights } from './linear-space.ts';

/** A longer text is scored as the mean of passages this long. A stored model's scores depend on it. */
const SCORING_PASSAGE = 2000;
const SPARE_BYTES = 500_000;

/** A linear classifier on sublinear TF-IDF in rows of unit length. */
export interface LinearModel extends Weights {
  /** As in a LinearSpace. */
  scales: Float32Array;
  /** A count n stands for 1 + damping · ln n. */
  damping: number;
  /** By author; NEVER for one with no text. */
  offsets: number[];
}

/** The views' features are the model's columns. */
export function linearScorer(
  model: LinearModel,
  views: View[],
  lexicon: Lexicon,
  arena = new Arena(),
): Scorer {
  const { scales, weights, steps, offsets, damping } = model;
  arena.expect(weights.byteLength + scales.byteLength + steps.byteLength + SPARE_BYTES);
  const space = new LinearSpace(arena, offsets.length, arena.copy(scales), damping, model);
  const rows = new UnitRows(space, views);
  return {
    score: (tokens) => rows.score(lexicon, tokens, offsets),

    explain: (tokens, first, second) =>
      weighByPassage(lexicon, tokens, SCORING_PASSAGE, (passage) => {
        let square = 0;
        const leads = rows.reader.share(passage, (column, count) => {
          const amount = space.damped[Math.min(count, MOST_COUNT)];
          const at = column * space.lanes;
          square += amount * amount * scales[column];
          return amount * steps[column] * (weights[at + first] - weights[at + second]);
        });
        const scale = square > 0 ? passage.length / tokens.length / Math.sqrt(square) : 0;
        for (let i = 0; i < leads.length; i++) leads[i] *= scale;
        return leads;
      }),
  };
}

/** Reads texts into a space, one row at a time. */
export class UnitRows {
  readonly reader: RowReader;
  private readonly room: Room;

  constructor(
    private readonly space: LinearSpace,
    views: View[],
  ) {
    this.reader = new RowReader(views);
    this.room = new Room(space.arena);
  }

  /** A text's product with each author's weights, plus the `offsets`. */
  score(lexicon: Lexicon, tokens: Tokens, offsets: number[]): Float64Array {
    const scores = new Float64Array(offsets);
    for (const passage of cutPassages(lexicon, tokens, SCORING_PASSAGE)) {
      const length = this.reader.count(passage, this.room);
      const norm = this.space.lengthOf(this.room.address, length);
      // To unit length, and then to its share of the whole text.
      const scale = norm > 0 ? passage.length / tokens.length / norm : 0;
      const products = this.space.multiply(this.room.address, length);
      for (let author = 0; author < scores.length; author++) scores[author] += scale * products[author];
    }
    return scores;
  }
}

/** The same model with its columns in this order. */
export function reorderColumns(
  { scales, weights, steps, damping, offsets }: LinearModel,
  order: Int32Array,
): LinearModel {
  // A column's bytes are moved four at a time.
  const width = lanesFor(offsets.length) / 4;
  const [from, to] = [
    new Int32Array(weights.buffer, weights.byteOffset),
    new Int32Array(width * order.length),
  ];
  for (let i = 0; i < order.length; i++)
    for (let j = 0; j < width; j++) to[i * width + j] = from[order[i] * width + j];
  return {
    scales: gather(scales, order),
    weights: new Int8Array(to.buffer),
    steps: gather(steps, order),
    damping,
    offsets,
  };
}
