import { ROOT, type NgramIndex } from '../../features/ngram-index.ts';
import type { Tally } from '../../features/tally.ts';
import { addRow, stackRows, transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import { TUNING } from '../../tuning.ts';

/** What an author is taken to know of a character before reading anything. */
const UNIFORM = 1 / 200;
/** To a unit of weight, for an n-gram that half the authors use and for any other. */
const FINE_STEPS = 64;
const COARSE_STEPS = 8;

/**
 * An interpolated Kneser-Ney model for each author, as sparse weights: a row for each n-gram, a column for each
 * author. `countContexts` gives an author's continuation counts, with each n-gram before its suffix.
 *
 * Each order multiplies the probability from the order below by its context's back-off share, and then by a
 * gain if the author has used the n-gram. So the log probability of a text is a sum over the n-grams that
 * the author has used, of the log gain plus the log back-off share of the n-gram as the next context.
 */
export function kneserNeyWeights<Author>(
  index: NgramIndex,
  authors: Author[],
  countContexts: (author: Author) => Tally,
): SparseRows {
  const scratch = new Float32Array(FIELDS * index.size);
  const rows = authors.map((author) => weighGrams(countContexts(author), index, scratch));
  return transpose(stackRows(rows), index.size);
}

/** So that a file holds a weight in about a byte. Errors of rounding add up only in n-grams that are common. */
export function withRoundedWeights<Model extends { weights: SparseRows; authors: number }>(
  model: Model,
): Model {
  const { starts } = model.weights;
  const values = model.weights.values.slice();
  for (let gram = ROOT + 1; gram < starts.length - 1; gram++) {
    const steps = 2 * (starts[gram + 1] - starts[gram]) >= model.authors ? FINE_STEPS : COARSE_STEPS;
    for (let at = starts[gram]; at < starts[gram + 1]; at++)
      values[at] = Math.floor(values[at] * steps + 0.5) / steps;
  }
  return { ...model, weights: { ...model.weights, values } };
}

/** Adds each author's log probability of a text, given the longest n-gram that ends at each of its characters. */
export function addLogProbability(
  weights: SparseRows,
  { suffixes }: NgramIndex,
  ends: Int32Array,
  scores: Float64Array,
): Float64Array {
  let characters = 0;
  for (let gram of ends) {
    if (gram === ROOT) continue;
    for (; suffixes[gram] !== ROOT; gram = suffixes[gram]) addRow(weights, gram, scores);
    addRow(weights, gram, scores);
    // A character that no author has used speaks for none.
    if (weights.starts[gram + 1] > weights.starts[gram]) characters++;
  }
  addRow(weights, ROOT, scores, characters);
  return scores;
}

/** The same from a tally of the n-grams of every order, which visits each row once. */
export function addTalliedLogProbability(
  weights: SparseRows,
  { suffixes }: NgramIndex,
  grams: Tally,
  scores: Float64Array,
): Float64Array {
  let characters = 0;
  for (const gram of grams.met()) {
    addRow(weights, gram, scores, grams.counts[gram]);
    if (suffixes[gram] === ROOT && weights.starts[gram + 1] > weights.starts[gram])
      characters += grams.counts[gram];
  }
  addRow(weights, ROOT, scores, characters);
  return scores;
}

// The scratch array has these fields for each n-gram: the first two as a context, the last as an outcome.
const FOLLOWERS = 0;
const RESERVED = 1;
const PROBABILITY = 2;
const FIELDS = 3;

/** One author's row, with ROOT last. Takes and leaves the context fields of `scratch` all zeros. */
function weighGrams({ ids, size, counts }: Tally, index: NgramIndex, scratch: Float32Array): SparseRows {
  const { discount, strength } = TUNING.characters;
  for (let i = 0; i < size; i++) {
    const context = FIELDS * index.prefix(ids[i]);
    scratch[context + FOLLOWERS] += counts[ids[i]];
    scratch[context + RESERVED] += discount;
  }
  const backOff = (at: number): number =>
    (scratch[at + RESERVED] + strength) / (scratch[at + FOLLOWERS] + strength);

  const columns = new Int32Array(size + 1).fill(ROOT);
  const values = new Float32Array(size + 1);
  values[size] = Math.log(backOff(FIELDS * ROOT));
  scratch[FIELDS * ROOT + PROBABILITY] = UNIFORM;
  for (let i = size - 1; i >= 0; i--) {
    const gram = (columns[i] = ids[i]);
    const context = FIELDS * index.prefix(gram);
    const inherited = backOff(context) * scratch[FIELDS * index.suffixes[gram] + PROBABILITY];
    const probability = inherited + (counts[gram] - discount) / (scratch[context + FOLLOWERS] + strength);
    scratch[FIELDS * gram + PROBABILITY] = probability;
    values[i] = Math.log((probability / inherited) * backOff(FIELDS * gram));
  }
  for (let i = 0; i <= size; i++)
    scratch[FIELDS * columns[i] + FOLLOWERS] = scratch[FIELDS * columns[i] + RESERVED] = 0;
  return { starts: Int32Array.of(0, size + 1), columns, values };
}
