import { passagesByAuthor } from '../../corpus/thinning.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import { CharacterGrams, ROOT, type StoredGrams } from '../../features/character-grams.ts';
import { addRow, stackRows, transpose, valueAt, type SparseRows } from '../../features/sparse-rows.ts';
import { Tally } from '../../features/tally.ts';
import { withRoom } from '../../numeric/arrays.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Learner, Scorer } from '../method.ts';
import { T } from './tuning.ts';

const ORDER = T.order;
const DISCOUNT = 0.9;
const STRENGTH = 5;
/** What an author is taken to know of a character before reading anything. */
const UNIFORM = 1 / 200;
const MOST_TOKENS = 3_000_000;

/**
 * An interpolated Kneser-Ney model of each author's characters, as a sum of sparse weights.
 *
 * Each order multiplies the probability from the order below by its context's back-off share, and then by a
 * gain if the author has used the n-gram. So the log probability of a text is a sum over the n-grams that
 * the author has used, of the log gain plus the log back-off share of the n-gram as the next context.
 */
export interface CharacterModel {
  grams: StoredGrams;
  /** A row for each n-gram, a column for each author. ROOT's row is added once a character. */
  weights: SparseRows;
  authors: number;
}

export const characterModel: Learner<CharacterModel> = { scale: 'log-product', train, scorer };

function train(set: TrainingSet): CharacterModel {
  const grams = new CharacterGrams({ longest: ORDER });
  const tally = new Tally();
  let scratch = new Float32Array(0);
  const rows = passagesByAuthor(set, 1000, MOST_TOKENS).map((passages) => {
    tally.clear();
    for (const passage of passages) tally.addAll(grams.walk(set.lexicon, passage, true), grams.index.size);
    scratch = withRoom(scratch, FIELDS * grams.index.size);
    return weighGrams(tally.addSuffixes(grams, 'contexts'), grams, scratch);
  });
  return {
    grams: grams.toStored(),
    weights: transpose(stackRows(rows), grams.index.size),
    authors: rows.length,
  };
}

// The scratch array has these fields for each n-gram: the first two as a context, the last as an outcome.
const FOLLOWERS = 0;
const RESERVED = 1;
const PROBABILITY = 2;
const FIELDS = 3;

/** One author's row. Takes and leaves the context fields of `scratch` all zeros. */
function weighGrams(
  { ids, size, counts }: Tally,
  { index, suffixes }: CharacterGrams,
  scratch: Float32Array,
): SparseRows {
  for (let i = 0; i < size; i++) {
    const context = FIELDS * index.first(ids[i]);
    scratch[context + FOLLOWERS] += counts[ids[i]];
    scratch[context + RESERVED] += DISCOUNT;
  }
  const backOff = (at: number): number =>
    (scratch[at + RESERVED] + STRENGTH) / (scratch[at + FOLLOWERS] + STRENGTH);

  const columns = new Int32Array(size + 1).fill(ROOT);
  const values = new Float32Array(size + 1);
  values[size] = Math.log(backOff(FIELDS * ROOT));
  scratch[FIELDS * ROOT + PROBABILITY] = UNIFORM;
  for (let i = size - 1; i >= 0; i--) {
    const gram = (columns[i] = ids[i]);
    const context = FIELDS * index.first(gram);
    const inherited = backOff(context) * scratch[FIELDS * suffixes[gram] + PROBABILITY];
    const probability = inherited + (counts[gram] - DISCOUNT) / (scratch[context + FOLLOWERS] + STRENGTH);
    scratch[FIELDS * gram + PROBABILITY] = probability;
    values[i] = Math.log((probability / inherited) * backOff(FIELDS * gram));
  }
  for (let i = 0; i <= size; i++)
    scratch[FIELDS * columns[i] + FOLLOWERS] = scratch[FIELDS * columns[i] + RESERVED] = 0;
  return { starts: Int32Array.of(0, size + 1), columns, values };
}

function scorer({ grams: stored, weights, authors }: CharacterModel, lexicon: Lexicon): Scorer {
  const grams = new CharacterGrams(stored);
  const tally = new Tally();
  return {
    score(tokens) {
      const ends = grams.walk(lexicon, tokens, false);
      const { ids, size, counts } = tally
        .clear()
        .addAll(ends, grams.index.size)
        .addSuffixes(grams, 'occurrences');
      const scores = new Float64Array(authors);
      for (let i = 0; i < size; i++) addRow(weights, ids[i], scores, counts[ids[i]]);
      addRow(weights, ROOT, scores, ends.length - unknownAmong(ends));
      return scores;
    },

    explain(tokens, first, second) {
      const leadOf = (gram: number): number => valueAt(weights, gram, first) - valueAt(weights, gram, second);
      return grams.share(
        lexicon,
        tokens,
        (gram) => leadOf(gram) + (grams.orders[gram] === 1 ? leadOf(ROOT) : 0),
      );
    },
  };
}

/** A character that no author has used speaks for none. */
function unknownAmong(ends: Int32Array): number {
  let unknown = 0;
  for (let i = 0; i < ends.length; i++) if (ends[i] === ROOT) unknown++;
  return unknown;
}
