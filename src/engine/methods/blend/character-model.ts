import { textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { spellingGramsOf } from '../../features/spelling-grams.ts';
import { Tally } from '../../features/tally.ts';
import { withRoom } from '../../numeric/arrays.ts';
import type { SparseRows } from '../../numeric/sparse-rows.ts';
import type { Estimator, Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { formOf } from '../../text/tokens.ts';
import {
  addLogProbability,
  addTalliedLogProbability,
  kneserNeyWeights,
  withRoundedWeights,
} from './kneser-ney.ts';

/** How many scores a scorer remembers before it starts afresh. */
const MOST_REMEMBERED = 4_000_000;

/** A Kneser-Ney model of how each author spells forms. */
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
  forStorage: withRoundedWeights,
};

function train(set: TrainingSet): CharacterModel {
  const grams = spellingGramsOf(set.lexicon);
  const [forms, tally] = [new Tally(), new Tally()];
  const weights = kneserNeyWeights(grams.index, textsByAuthor(set), (texts) => {
    forms.clear();
    for (const { tokens } of texts) forms.addForms(tokens, set.lexicon);
    return grams.count(forms, 'contexts', tally);
  });
  return { weights, authors: set.authors.length };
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
    const grams = spellingGramsOf(lexicon);
    const spelling = grams.ends.subarray(grams.starts[form], grams.starts[form + 1]);
    remembered.set(addLogProbability(weights, grams.index, spelling, ofForm.fill(0)), filled);
    return (ends[form] = filled += authors);
  }

  function placeOf(form: number): number {
    if (form >= ends.length) ends = withRoom(ends, lexicon.forms.size);
    return (ends[form] || remember(form)) - authors;
  }

  return {
    score(tokens) {
      const scores = new Float64Array(authors);
      if (tokens.length * authors > MOST_REMEMBERED) {
        // Its forms could overflow what is remembered, again and again.
        const grams = spellingGramsOf(lexicon);
        const tally = grams.count(new Tally().addForms(tokens, lexicon), 'occurrences', new Tally());
        return addTalliedLogProbability(weights, grams.index, tally, scores);
      }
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

function addInto(scores: Float64Array, remembered: Float32Array, place: number): void {
  for (let author = 0; author < scores.length; author++) scores[author] += remembered[place + author];
}
