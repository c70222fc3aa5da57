import { withRoom } from '../numeric/arrays.ts';
import { RowCounter } from '../numeric/sparse-rows.ts';
import type { Arena, Block, Room } from '../numeric/wasm.ts';
import type { Tokens } from '../text/tokens.ts';

/** The entries by which a matrix grows. */
const STEP = 1 << 16;

/** A way to read a text as a bag of numbered features, which can be traced back to its tokens. */
export interface View {
  /** Every feature's id is below this. */
  readonly size: number;
  /** The feature of each use, or -1 for one that is unknown. Good until the next call. */
  features(tokens: Tokens): Int32Array;
  /** Adds the weight of each of those uses to `byToken`, split evenly among the tokens that it spans. */
  spread(tokens: Tokens, byUse: Float64Array, byToken: Float64Array): void;
}

/** A view that numbers each feature as it first meets it. */
export interface LearningView extends View {
  /** From now on, a new feature is unknown. */
  freeze(): void;
}

/** The same view under new ids, which are below `size`. A feature whose new id is -1 is unknown. */
export function renumbered(view: View, newIds: Block<Int32Array>, size: number): View {
  return { size, features: (tokens) => replaceIds(view.features(tokens), newIds.array), spread: view.spread };
}

/** Rows for the kernels, as packed-row.ts says. Row r is the entries from `starts[r]` up to `starts[r + 1]`. */
export interface PackedRows {
  starts: number[];
  entries: Block<Int32Array>;
}

/** Counts texts through some views, whose ids do not overlap. */
export class RowReader {
  private readonly counter = new RowCounter();
  private byFeature = new Float64Array(0);

  constructor(private readonly views: View[]) {}

  /** A matrix with a row for each text. */
  countAll(texts: Tokens[], arena: Arena): PackedRows {
    let entries = arena.reserve(Int32Array, 0);
    const starts = [0];
    texts.forEach((tokens, row) => {
      const needed = starts[row] + this.add(tokens);
      if (needed > entries.length) entries = arena.resize(entries, needed + STEP);
      starts.push(this.counter.packRow(entries.array, starts[row]));
    });
    return { starts, entries: arena.resize(entries, starts[texts.length]) };
  }

  /** Writes a text's row in the room, with one entry to spare, and gives its length. */
  count(tokens: Tokens, room: Room): number {
    const length = this.add(tokens);
    return this.counter.packRow(room.take(length + 1), 0);
  }

  /** Sums by token the `weightOf` each feature of a text, which is split evenly among its uses. */
  share(tokens: Tokens, weightOf: (feature: number, count: number) => number): Float64Array {
    const uses = this.views.map((view) => {
      const ids = view.features(tokens);
      this.counter.addAll(ids, view.size);
      // Views can share the room that their features come in.
      return ids.slice();
    });
    const { columns, values } = this.counter.takeRow();
    const byFeature = (this.byFeature = withRoom(
      this.byFeature,
      Math.max(...this.views.map(({ size }) => size)) + 1,
    ));
    for (let i = 0; i < columns.length; i++)
      byFeature[columns[i] + 1] = weightOf(columns[i], values[i]) / values[i];
    const byToken = new Float64Array(tokens.length);
    this.views.forEach((view, i) => view.spread(tokens, weightsOfUses(uses[i], byFeature), byToken));
    return byToken;
  }

  private add(tokens: Tokens): number {
    for (const view of this.views) {
      const ids = view.features(tokens);
      this.counter.addAll(ids, view.size);
    }
    return this.counter.size;
  }
}

/** Splits a weight evenly among `span` places, of which `last` is the last. */
export function spreadBack(weight: number, last: number, span: number, byPlace: Float64Array): void {
  if (weight !== 0) for (let back = 0; back < span; back++) byPlace[last - back] += weight / span;
}

function replaceIds(ids: Int32Array, newIds: Int32Array): Int32Array {
  for (let i = 0; i < ids.length; i++) if (ids[i] >= 0) ids[i] = newIds[ids[i]];
  return ids;
}

function weightsOfUses(ids: Int32Array, byFeature: Float64Array): Float64Array {
  const weights = new Float64Array(ids.length);
  for (let i = 0; i < ids.length; i++) weights[i] = byFeature[ids[i] + 1];
  return weights;
}
