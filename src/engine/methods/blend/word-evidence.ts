import { cutPassages, weighByPassage } from '../../corpus/passages.ts';
import { sizeOf, textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { Overdispersion } from '../../features/overdispersion.ts';
import { Tally } from '../../features/tally.ts';
import { TokenGrams, emptyTokenGrams } from '../../features/token-grams.ts';
import { range, sum } from '../../numeric/arrays.ts';
import { addPackedRows, packRows, packedValueAt, type PackedRows } from '../../numeric/packed-rows.ts';
import type { Run } from '../../numeric/run.ts';
import { sortByByte } from '../../numeric/select.ts';
import { RowCounter, addRow, selectRows, transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import type { Scorer, Estimator } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

/** A feature counts once in a passage this long. */
const SCORING_PASSAGE = 500;
/** A level is a rate and a grade of overdispersion, both in steps of the logarithm. */
const RATES_PER_DOUBLING = 2;
const GRADES_PER_DOUBLING = 1.5;
const GRADES = 4;
/** Past this many features, those used once are dropped: they would be most of the model. */
const MOST_KEPT_WHOLE = 1_000_000;

/**
 * A token or pair weighs ln((count + s) / (expected + s)) for an author, where the expected count is at the
 * mean of all authors' rates. The numerator is sparse. The denominator depends only on the author and the
 * rate, so rates are rounded to a few levels and it is stored by level. As in a quasi-likelihood, each weight is
 * divided by the feature's overdispersion.
 */
export interface WordEvidence {
  keys: Int32Array;
  /** A row for each token or pair, a column for each author. */
  numerators: PackedRows;
  levels: Uint8Array;
  /** A row for each level. */
  denominators: Float64Array[];
}

type WordSettings = { dispersionPower: number };

export const wordEvidence: Estimator<WordEvidence, WordSettings> = {
  id: 'words',
  scale: 'log-product',
  train,
  scorer,
};

function train(set: TrainingSet, { dispersionPower }: WordSettings, run: Run): WordEvidence {
  const grams = emptyTokenGrams(sizeOf(set.texts), false);
  const overdispersion = new Overdispersion();
  const counts = countByAuthor(set, grams, overdispersion, run);
  const { starts, columns, values } = counts;
  const totals = set.authors.map((_, author) => sum(values.subarray(starts[author], starts[author + 1])));
  const writers = totals.filter((total) => total > 0).length;

  const { index } = grams;
  const [rates, uses] = [new Float64Array(index.size), new Float64Array(index.size)];
  totals.forEach((total, author) => {
    addRow(counts, author, rates, 1 / (total * writers));
    if (index.size > MOST_KEPT_WHOLE) addRow(counts, author, uses);
  });
  const levels = new Uint8Array(index.size).map((_, gram) => {
    const grade = Math.round(GRADES_PER_DOUBLING * Math.log2(overdispersion.of(gram)));
    return (
      GRADES * Math.round(-RATES_PER_DOUBLING * Math.log2(rates[gram])) +
      Math.min(GRADES - 1, Math.max(0, grade))
    );
  });
  const massOfLevel = new Float64Array(1 + levels.reduce((a, b) => Math.max(a, b), 0));
  levels.forEach((level, gram) => (massOfLevel[level] += rates[gram]));

  const { smoothing } = TUNING.words;
  const trust = massOfLevel.map(
    (_, level) => 2 ** ((-dispersionPower * (level % GRADES)) / GRADES_PER_DOUBLING),
  );
  const rateOf = massOfLevel.map((_, level) => 2 ** (-Math.floor(level / GRADES) / RATES_PER_DOUBLING));
  const denominators = range(massOfLevel.length).map(() => new Float64Array(totals.length));
  totals.forEach((total, author) => {
    const expected = rateOf.map((rate) => total * rate + smoothing);
    // Scales the author's weights to a probability distribution, so that a large author gains nothing.
    let mass = sum(expected.map((count, level) => (massOfLevel[level] * smoothing) / count));
    const own = values.subarray(starts[author], starts[author + 1]);
    own.forEach((count, i) => {
      const gram = columns[starts[author] + i];
      mass += (rates[gram] * count) / expected[levels[gram]];
      own[i] = trust[levels[gram]] * Math.log(1 + count / smoothing);
    });
    expected.forEach(
      (count, level) =>
        (denominators[level][author] = trust[level] * Math.log((count * (mass || 1)) / smoothing)),
    );
  });

  const all = index.scrambled();
  // Common features come first, so that they share the processor's cache.
  const kept = sortByByte(index.size > MOST_KEPT_WHOLE ? all.filter((gram) => uses[gram] > 1) : all, levels);
  return {
    keys: index.select(kept),
    numerators: packRows(selectRows(transpose(counts, index.size), kept)),
    levels: new Uint8Array(kept.length).map((_, i) => levels[kept[i]]),
    denominators,
  };
}

/** In how many of each author's passages each feature occurs. */
function countByAuthor(
  set: TrainingSet,
  grams: TokenGrams,
  overdispersion: Overdispersion,
  run: Run,
): SparseRows {
  const { lexicon, authors } = set;
  const inPassage = new Tally();
  const byAuthor = new RowCounter();
  for (const [author, texts] of textsByAuthor(set).entries()) {
    run.progress(author / authors.length);
    const { ids, size, counts } = overdispersion.addAuthor(
      texts.flatMap(({ tokens }) => cutPassages(lexicon, tokens, TUNING.words.passageWords)),
      (passage) => inPassage.clear().addAll(grams.walk(lexicon, passage, true), grams.index.size),
    );
    for (let i = 0; i < size; i++) byAuthor.add(ids[i], counts[ids[i]]);
    byAuthor.endRow();
  }
  return byAuthor.finish();
}

function scorer({ keys, numerators, levels, denominators }: WordEvidence, lexicon: Lexicon): Scorer {
  const grams = new TokenGrams({ keys, junctions: false });
  const tally = new Tally();
  const count = (passage: Tokens): Tally =>
    tally.clear().addAll(grams.walk(lexicon, passage, false), levels.length);
  const atLevel = new Int32Array(denominators.length);
  return {
    score(tokens) {
      const scores = new Float64Array(denominators[0].length);
      for (const passage of cutPassages(lexicon, tokens, SCORING_PASSAGE)) {
        const met = count(passage).met();
        addPackedRows(numerators, met, scores);
        for (let i = 0; i < met.length; i++) atLevel[levels[met[i]]]++;
      }
      for (let level = 0; level < atLevel.length; level++) {
        if (atLevel[level] === 0) continue;
        for (let author = 0; author < scores.length; author++)
          scores[author] -= atLevel[level] * denominators[level][author];
        atLevel[level] = 0;
      }
      return scores;
    },

    explain(tokens, first, second) {
      const weightOf = (gram: number, author: number): number =>
        packedValueAt(numerators, gram, author) - denominators[levels[gram]][author];
      return weighByPassage(lexicon, tokens, SCORING_PASSAGE, (passage) => {
        const { counts } = count(passage);
        return grams.share(
          lexicon,
          passage,
          (gram) => (weightOf(gram, first) - weightOf(gram, second)) / counts[gram],
        );
      });
    },
  };
}
