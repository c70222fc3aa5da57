import { textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { ROOT } from '../../features/ngram-index.ts';
import { spellingGramsOf, type SpellingGrams } from '../../features/spelling-grams.ts';
import { Tally } from '../../features/tally.ts';
import { withRoom } from '../../numeric/arrays.ts';
import { addRow, stackRows, transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import type { Scorer, Estimator } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { formOf } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

/** What an author is taken to know of a character before reading anything. */
const UNIFORM = 1 / 200;
/** How many scores a scorer remembers before it starts afresh. */
const MOST_REMEMBERED = 4_000_000;

/**
 * An interpolated Kneser-Ney model of how each author spells forms, as a sum of sparse weights.
 *
 * Each order multiplies the probability from the order below by its context's back-off share, and then by a
 * gain if the author has used the n-gram. So the log probability of a text is a sum over the n-grams that
 * the author has used, of the log gain plus the log back-off share of the n-gram as the next context.
 */
export interface CharacterModel {
  /** A row for each n-gram, a column for each author. ROOT's row is added once a character. */
  weights: SparseRows;
  authors: number;
}

export const characterModel: Estimator<CharacterModel> = {
  id: 'characters',
  effort: 0.4,
  scale: 'log-product',
  train,
  scorer,
};

function train(set: TrainingSet): CharacterModel {
  const grams = spellingGramsOf(set.lexicon);
  const [forms, tally] = [new Tally(), new Tally()];
  const scratch = new Float32Array(FIELDS * grams.index.size);
  const rows = textsByAuthor(set).map((texts) => {
    forms.clear();
    for (const { tokens } of texts) forms.addForms(tokens, set.lexicon);
    return weighGrams(grams.count(forms, 'contexts', tally), grams, scratch);
  });
  return { weights: transpose(stackRows(rows), grams.index.size), authors: rows.length };
}

// The scratch array has these fields for each n-gram: the first two as a context, the last as an outcome.
const FOLLOWERS = 0;
const RESERVED = 1;
const PROBABILITY = 2;
const FIELDS = 3;

/** One author's row, with ROOT last. Takes and leaves the context fields of `scratch` all zeros. */
function weighGrams(
  { ids, size, counts }: Tally,
  { index }: SpellingGrams,
  scratch: Float32Array,
): SparseRows {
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

function scorer({ weights, authors }: CharacterModel, lexicon: Lexicon): Scorer {
  const ofForm = new Float64Array(authors);
  /** By form: where in `remembered` its score for each author ends, or 0. */
  let ends = new Int32Array(0);
  let remembered = new Float32Array(0);
  let filled = 0;

  function remember(form: number): number {
    if (filled > MOST_REMEMBERED) ends.fill((filled = 0));
    remembered = withRoom(remembered, filled + authors);
    remembered.set(scoreForm(weights, spellingGramsOf(lexicon), form, ofForm.fill(0)), filled);
    return (ends[form] = filled += authors);
  }

  function placeOf(form: number): number {
    if (form >= ends.length) ends = withRoom(ends, lexicon.forms.size);
    return (ends[form] || remember(form)) - authors;
  }

  return {
    score(tokens) {
      const scores = new Float64Array(authors);
      for (let i = 0; i < tokens.length; i++) {
        const place = placeOf(formOf(tokens[i]));
        addInto(scores, remembered, place);
      }
      return scores;
    },

    explain: (tokens, first, second) =>
      Float64Array.from(tokens, (token) => {
        const place = placeOf(formOf(token));
        return remembered[place + first] - remembered[place + second];
      }),
  };
}

function scoreForm(
  weights: SparseRows,
  { starts, ends, index: { suffixes } }: SpellingGrams,
  form: number,
  scores: Float64Array,
): Float64Array {
  let characters = 0;
  for (let place = starts[form]; place < starts[form + 1]; place++) {
    let gram = ends[place];
    for (; suffixes[gram] !== ROOT; gram = suffixes[gram]) addRow(weights, gram, scores);
    addRow(weights, gram, scores);
    // A character that no author has used speaks for none.
    if (weights.starts[gram + 1] > weights.starts[gram]) characters++;
  }
  addRow(weights, ROOT, scores, characters);
  return scores;
}

function addInto(scores: Float64Array, remembered: Float32Array, place: number): void {
  for (let author = 0; author < scores.length; author++) scores[author] += remembered[place + author];
}
