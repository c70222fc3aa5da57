import { countMatrix } from '../../features/count-matrix.ts';
import { BATCHED, NgramIndex } from '../../features/ngram-index.ts';
import { placesAbove } from '../../numeric/select.ts';
import { Spellings, longestGrams } from '../../features/spellings.ts';
import { Scratch, withRoom } from '../../numeric/arrays.ts';
import { RowCounter } from '../../numeric/sparse-rows.ts';
import { Arena } from '../../numeric/wasm.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import { fromCounts, type Estimator, type Learner, type Scorer } from '../../selection/estimator.ts';
import { formAnalyzer } from '../../text/analyzers.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { GAP_BITS, formOf, type Tokens } from '../../text/tokens.ts';
import { KneserNey, kneserNeyLearner, type CharacterModel } from './kneser-ney.ts';

/** How many scores a scorer remembers before it starts afresh. */
const MOST_REMEMBERED = 4_000_000;
/** A text is explained in pieces so short that this many could be remembered. */
const PIECES = 16;

/** How each author spells forms. */
export const characterModel: Estimator<CharacterModel> = {
  id: 'characters',
  effort: 0.6,
  scale: 'log-product',
  ...fromCounts(learn),
  scorer(model, lexicon, arena = new Arena()) {
    const index = new NgramIndex(model.grams, BATCHED);
    return scorerOf(KneserNey.load(arena, model, index), longestGrams(lexicon, index), lexicon);
  },
};

function learn(counted: CountedSet): Learner<CharacterModel> {
  const { spellingGrams: all, lexicon } = counted;
  const { keys: grams, grams: kept } = all.index.select(placesAbove(all.uses, 0));
  const longestKept = all.index.longestAmong(kept);
  const spellings = new Spellings(
    (form, list) => {
      for (let i = all.longest.read(form), end = all.longest.endOf(form); i < end; i++)
        list.push(longestKept[all.longest.items[i]]);
    },
    (forms) => all.longest.readAll(forms),
  );
  spellings.readAll(all.forms);
  const rows = counted.countRows({ size: lexicon.forms.size, features: formAnalyzer(lexicon).symbols });
  return kneserNeyLearner(counted, rows, spellings, new NgramIndex(grams), (model) =>
    scorerOf(model, spellings, lexicon),
  );
}

function scorerOf(model: KneserNey, spellings: Spellings, lexicon: Lexicon): Scorer {
  const { arena, kernels, authors, scores } = model;
  const remembered = arena.reserve(Float32Array, MOST_REMEMBERED + authors);
  const placesRoom = new Scratch();
  /** By form: where in `remembered` its score for each author ends, or 0. */
  let ends = new Int32Array(0);
  let filled = 0;

  function remember(form: number): number {
    const start = spellings.read(form);
    const end = spellings.endOf(form);
    kernels.remember(
      model.address,
      model.place(spellings.items, start, end),
      end - start,
      scores.address,
      remembered.at(filled),
    );
    return (ends[form] = filled += authors);
  }

  /** Where each token's scores are remembered. All of them must fit. */
  function placesOf(tokens: Tokens): Int32Array {
    ends = withRoom(ends, lexicon.forms.size);
    if (filled + tokens.length * authors > MOST_REMEMBERED) ends.fill((filled = 0));
    spellings.readAll(tokens, GAP_BITS);
    const places = placesRoom.take(tokens.length);
    for (let i = 0; i < tokens.length; i++)
      places[i] = (ends[formOf(tokens[i])] || remember(formOf(tokens[i]))) - authors;
    return places;
  }

  /** For a text whose forms could overflow what is remembered. */
  function addByNgram(tokens: Tokens): void {
    const [counter, forms] = [new RowCounter(), countMatrix([tokens], formAnalyzer(lexicon)).rows];
    spellings.readAll(forms.columns);
    forms.columns.forEach((form, i) =>
      spellings.of(form).forEach((gram) => counter.add(gram, forms.values[i])),
    );
    const { columns, values } = counter.takeRow();
    scores.array.fill(0);
    values.forEach((count, i) => model.add(columns.subarray(i, i + 1), count));
  }

  return {
    score(tokens) {
      if (tokens.length * authors > MOST_REMEMBERED) addByNgram(tokens);
      else
        kernels.recall(
          remembered.address,
          model.place(placesOf(tokens)),
          tokens.length,
          authors,
          scores.address,
        );
      return model.takeScores();
    },

    explain(tokens, first, second) {
      const leads = new Float64Array(tokens.length);
      const step = Math.ceil(MOST_REMEMBERED / authors / PIECES);
      for (let start = 0; start < tokens.length; start += step) {
        const places = placesOf(tokens.subarray(start, start + step));
        const all = remembered.array;
        places.forEach((place, i) => (leads[start + i] = all[place + first] - all[place + second]));
      }
      return leads;
    },
  };
}
