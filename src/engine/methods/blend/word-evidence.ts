import { cutPassages } from '../../corpus/passages.ts';
import { sizeOf, textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { orderOfKeys, selectKeys } from '../../features/feature-counter.ts';
import { FeatureUsage } from '../../features/feature-usage.ts';
import { TokenGrams, isTerm } from '../../features/token-grams.ts';
import { range, sum } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import { kthLargest, sortByByte } from '../../numeric/select.ts';
import type { Estimator } from '../../selection/estimator.ts';
import { TUNING } from '../../tuning.ts';
import { wordScorer, type WordEvidence } from './word-scorer.ts';
import { AUTHOR_BITS, STEP } from './word-weights.ts';

/** A level is a rate and a grade of overdispersion, both in steps of the logarithm. */
const RATES_PER_DOUBLING = 2;
const GRADES_PER_DOUBLING = 1.5;
const GRADES = 4;

type WordSettings = { dispersionPower: number; mostFeatures: number };

/** An author's features, and in how many passages each occurs, and the sum of those. */
type Counts = { ids: Int32Array; counts: Int32Array; total: number };

/** By feature: the mean of the authors' rates, its level, and where its next entry goes, or -1 if it is left out. */
type RateTable = { rates: Float64Array; levels: Uint8Array; next: Int32Array };

export const wordEvidence: Estimator<WordEvidence, WordSettings> = {
  id: 'words',
  scale: 'log-product',
  train,
  scorer: wordScorer,
  forStorage,
};

function train(set: TrainingSet, { dispersionPower, mostFeatures }: WordSettings, run: Run): WordEvidence {
  const grams = new TokenGrams(set.lexicon, { junctions: false }, sizeOf(set.texts));
  const usage = new FeatureUsage(grams);
  const byAuthor = textsByAuthor(set).map((texts, author): Counts => {
    run.progress(author / set.authors.length);
    const passages = texts.flatMap(({ tokens }) =>
      cutPassages(set.lexicon, tokens, TUNING.words.passageWords),
    );
    const { ids, counts } = usage.addAuthor(passages);
    return { ids: ids.slice(), counts: counts.slice(), total: counts.reduce((a, b) => a + b, 0) };
  });
  const { rows, users, dispersions } = usage.totals();
  const rates = meanRates(byAuthor, grams.size);
  const levels = levelsOf(rates, dispersions);

  // Common features come first, so that they share the processor's cache.
  const kept = sortByByte(worthKeeping(grams.keys, rows, mostFeatures), levels);
  const { starts, next } = placeRows(kept, users);
  const masses = massesOf(kept, rates, levels);
  const entries = new Int32Array(starts[kept.length]);
  const denominators = range(masses.length).map(() => new Float64Array(byAuthor.length));
  const trust = masses.map((_, level) => 2 ** ((-dispersionPower * (level % GRADES)) / GRADES_PER_DOUBLING));
  const rateOf = masses.map((_, level) => 2 ** (-Math.floor(level / GRADES) / RATES_PER_DOUBLING));
  const table = { rates, levels, next };
  const { smoothing } = TUNING.words;
  byAuthor.forEach((own, author) => {
    const expected = rateOf.map((rate) => own.total * rate + smoothing);
    // Scales the author's weights to a distribution over the kept features, so that a large author gains nothing.
    const mass =
      massOf(own, table, expected) + sum(masses.map((rate, level) => (rate * smoothing) / expected[level]));
    expected.forEach((count, level) => {
      denominators[level][author] = Math.fround(trust[level] * Math.log((count * (mass || 1)) / smoothing));
    });
    writeNumerators(own, author, table, trust, entries);
  });
  return {
    keys: selectKeys(grams.keys, kept),
    numerators: { starts, entries },
    levels: pick(levels, kept),
    denominators,
  };
}

function meanRates(byAuthor: Counts[], features: number): Float64Array {
  const rates = new Float64Array(features);
  const writers = byAuthor.filter(({ ids }) => ids.length > 0);
  for (const { ids, counts, total } of writers) {
    const scale = 1 / (total * writers.length);
    for (let i = 0; i < ids.length; i++) rates[ids[i]] += scale * counts[i];
  }
  return rates;
}

function levelsOf(rates: Float64Array, dispersions: Float32Array): Uint8Array {
  const levels = new Uint8Array(rates.length);
  for (let gram = 0; gram < rates.length; gram++) {
    const grade = dispersions[gram] > 1 ? Math.round(GRADES_PER_DOUBLING * Math.log2(dispersions[gram])) : 0;
    levels[gram] =
      GRADES * Math.round(-RATES_PER_DOUBLING * Math.log2(rates[gram])) + Math.min(GRADES - 1, grade);
  }
  return levels;
}

/** The sum of the rates at each level, of features that are in order of level. */
function massesOf(kept: Int32Array, rates: Float64Array, levels: Uint8Array): Float64Array {
  const masses = new Float64Array(1 + (levels[kept.at(-1)!] ?? 0));
  for (let i = 0; i < kept.length; i++) masses[levels[kept[i]]] += rates[kept[i]];
  return masses;
}

/** At most `most`, by how many passages have them. A rare word says more than a pair as rare, and goes later. */
function worthKeeping(keys: Int32Array, rows: Int32Array, most: number): Int32Array {
  const all = new Int32Array(rows.length);
  for (let gram = 0; gram < all.length; gram++) all[gram] = gram;
  if (all.length <= most) return all;
  const merits = rows.map((count, gram) => (isTerm(keys, gram) ? 3 * count : count));
  const tooLittle = kthLargest(merits.slice(), most + 1);
  return all.filter((gram) => merits[gram] > tooLittle);
}

/** Where the rows of the kept features start, in their order and by feature. */
function placeRows(kept: Int32Array, lengths: Int32Array): { starts: Int32Array; next: Int32Array } {
  const starts = new Int32Array(kept.length + 1);
  const next = new Int32Array(lengths.length).fill(-1);
  for (let i = 0; i < kept.length; i++) starts[i + 1] = (next[kept[i]] = starts[i]) + lengths[kept[i]];
  return { starts, next };
}

function massOf({ ids, counts }: Counts, { rates, levels, next }: RateTable, expected: Float64Array): number {
  let mass = 0;
  for (let i = 0; i < ids.length; i++)
    if (next[ids[i]] >= 0) mass += (rates[ids[i]] * counts[i]) / expected[levels[ids[i]]];
  return mass;
}

function writeNumerators(
  { ids, counts }: Counts,
  author: number,
  { levels, next }: RateTable,
  trust: Float64Array,
  entries: Int32Array,
): void {
  const { smoothing } = TUNING.words;
  const once = Math.log(1 + 1 / smoothing);
  for (let i = 0; i < ids.length; i++) {
    if (next[ids[i]] < 0) continue;
    const value = trust[levels[ids[i]]] * (counts[i] === 1 ? once : Math.log(1 + counts[i] / smoothing));
    entries[next[ids[i]]++] = (Math.round(value / STEP) << AUTHOR_BITS) | author;
  }
}

/** Within a level, in order of key. */
function forStorage({ keys, numerators, levels, denominators }: WordEvidence): WordEvidence {
  const order = sortByByte(orderOfKeys(keys), levels);
  const lengths = numerators.starts.subarray(1).map((end, gram) => end - numerators.starts[gram]);
  const { starts } = placeRows(order, lengths);
  const entries = new Int32Array(numerators.entries.length);
  order.forEach((gram, i) => {
    for (let j = 0; j < lengths[gram]; j++)
      entries[starts[i] + j] = numerators.entries[numerators.starts[gram] + j];
  });
  return {
    keys: selectKeys(keys, order),
    numerators: { starts, entries },
    levels: pick(levels, order),
    denominators,
  };
}

function pick(levels: Uint8Array, grams: Int32Array): Uint8Array {
  const picked = new Uint8Array(grams.length);
  for (let i = 0; i < grams.length; i++) picked[i] = levels[grams[i]];
  return picked;
}
