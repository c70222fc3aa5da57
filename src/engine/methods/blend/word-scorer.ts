import { cutPassages, weighByPassage } from '../../corpus/passages.ts';
import { RowReader, type View } from '../../features/view.ts';
import { Room, type Arena, type Block, type KernelsOf } from '../../numeric/wasm.ts';
import type { Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import code from './word-evidence.wasm.ts';
import { AUTHOR, AUTHOR_BITS, STEP } from './word-weights.ts';

/** A feature counts once in a passage this long. A stored model's scores depend on it. */
const SCORING_PASSAGE = 500;

/**
 * A token or pair weighs ln((count + s) / (expected + s)) for an author, where the expected count is at the
 * mean of all authors' rates. The numerator is sparse. The denominator depends only on the author and the
 * rate, so rates are rounded to a few levels and it is stored by level. As in a quasi-likelihood, each weight is
 * divided by the feature's overdispersion.
 */
export interface WordEvidence {
  keys: Int32Array;
  /** Compressed rows, one for each token or pair, of the entries that word-weights.ts describes. */
  numerators: { starts: Int32Array; entries: Int32Array };
  levels: Uint8Array;
  /** A row for each level. */
  denominators: Float64Array[];
}

/** A WordEvidence in an arena. */
export interface WordTables {
  starts: Block<Int32Array>;
  entries: Block<Int32Array>;
  levels: Block<Uint8Array>;
  denominators: Float64Array[];
}

type Kernel =
  | 'addRates'
  | 'writeMerits'
  | 'writeLevels'
  | 'placeRows'
  | 'writeNumerators'
  | 'countDenseRows'
  | 'makeDense'
  | 'score';

export function wordKernels(arena: Arena): KernelsOf<Kernel> {
  return arena.kernels(code);
}

/** The views' features are the tables' rows. */
export function wordScorer(arena: Arena, tables: WordTables, views: View[], lexicon: Lexicon): Scorer {
  const { denominators } = tables;
  const authors = denominators[0].length;
  const kernels = wordKernels(arena);
  const { address, scores: ofPassage } = describe(arena, tables);
  const [reader, room] = [new RowReader(views), new Room(arena)];

  function explain(passage: Tokens, first: number, second: number): Float64Array {
    const [starts, entries, levels] = [tables.starts.array, tables.entries.array, tables.levels.array];
    const ofLevels = denominators.map((row) => row[first] - row[second]);
    return reader.share(passage, (gram) => {
      let steps = 0;
      for (let at = starts[gram]; at < starts[gram + 1]; at++) {
        const author = entries[at] & AUTHOR;
        steps += (+(author === first) - +(author === second)) * (entries[at] >> AUTHOR_BITS);
      }
      return STEP * steps - ofLevels[levels[gram]];
    });
  }

  return {
    score(tokens) {
      const scores = new Float64Array(authors);
      for (const passage of cutPassages(lexicon, tokens, SCORING_PASSAGE)) {
        const length = reader.count(passage, room);
        kernels.score(address, room.address, length);
        const own = ofPassage.array;
        for (let author = 0; author < authors; author++) scores[author] += own[author];
      }
      return scores;
    },

    explain: (tokens, first, second) =>
      weighByPassage(lexicon, tokens, SCORING_PASSAGE, (passage) => explain(passage, first, second)),
  };
}

/** Writes the Evidence of word-evidence.as.ts. */
function describe(
  arena: Arena,
  { starts, entries, levels, denominators }: WordTables,
): { address: number; scores: Block<Float64Array> } {
  const kernels = wordKernels(arena);
  const authors = denominators[0].length;
  const lanes = 8 * Math.ceil(authors / 8);
  const denseRows = kernels.countDenseRows(starts.address, levels.length, lanes);
  const flat = arena.reserve(Float64Array, denominators.length * authors);
  denominators.forEach((row, level) => flat.array.set(row, level * authors));
  const scores = arena.reserve(Float64Array, authors);
  const dense = arena.allocate(Int16Array, denseRows * lanes);
  const [steps, atLevel] = [lanes, denominators.length].map((length) => arena.allocate(Int32Array, length));
  const addresses = [starts, entries, levels, flat, dense, scores, steps, atLevel].map(
    (block) => block.address,
  );
  const { address } = arena.copy(Int32Array.of(authors, lanes, denominators.length, denseRows, ...addresses));
  kernels.makeDense(address);
  return { address, scores };
}
