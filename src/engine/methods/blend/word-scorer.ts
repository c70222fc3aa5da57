import { cutPassages, weighByPassage } from '../../corpus/passages.ts';
import { TokenGrams } from '../../features/token-grams.ts';
import { Heap } from '../../numeric/wasm.ts';
import type { Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import code from './word-evidence.wasm.ts';
import { AUTHOR, AUTHOR_BITS, STEP } from './word-weights.ts';

/** A feature counts once in a passage this long. */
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

/** See word-evidence.as.ts. */
interface WordKernels extends Record<
  'starts' | 'entries' | 'levels' | 'denominators' | 'scores',
  { value: number }
> {
  setUp(authors: number, features: number, entries: number, levels: number): void;
  makeDense(features: number): void;
  roomForRow(length: number): number;
  score(length: number): void;
}

export function wordScorer(model: WordEvidence, lexicon: Lexicon): Scorer {
  const { keys, numerators, levels, denominators } = model;
  const authors = denominators[0].length;
  const grams = new TokenGrams(lexicon, { keys, junctions: false });
  const heap = load(model);

  function weightOf(gram: number, author: number): number {
    const own = numerators.entries.subarray(numerators.starts[gram], numerators.starts[gram + 1]);
    const entry = own.find((held) => (held & AUTHOR) === author) ?? 0;
    return STEP * (entry >> AUTHOR_BITS) - denominators[levels[gram]][author];
  }

  return {
    score(tokens) {
      const scores = new Float64Array(authors);
      for (const passage of cutPassages(lexicon, tokens, SCORING_PASSAGE)) {
        const row = grams.count(passage);
        heap.write(heap.kernels.roomForRow(row.length), row);
        heap.kernels.score(row.length);
        const own = heap.view(Float64Array, heap.kernels.scores.value, authors);
        for (let author = 0; author < authors; author++) scores[author] += own[author];
      }
      return scores;
    },

    explain: (tokens, first, second) =>
      weighByPassage(lexicon, tokens, SCORING_PASSAGE, (passage) =>
        grams.share(passage, (gram) => weightOf(gram, first) - weightOf(gram, second)),
      ),
  };
}

function load({ numerators: { starts, entries }, levels, denominators }: WordEvidence): Heap<WordKernels> {
  const heap = new Heap<WordKernels>(code);
  const { kernels } = heap;
  kernels.setUp(denominators[0].length, levels.length, entries.length, denominators.length);
  heap.write(kernels.starts.value, starts);
  heap.write(kernels.entries.value, entries);
  heap.write(kernels.levels.value, levels);
  denominators.forEach((row, level) => heap.write(kernels.denominators.value + level * row.byteLength, row));
  kernels.makeDense(levels.length);
  return heap;
}
