import { cutPassages } from '../corpus/passages.ts';
import { spread } from '../corpus/thinning.ts';
import { textsByAuthor, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import { foldsByWork, sizeOf, worksOf } from '../evaluation/folds.ts';
import { T } from '../methods/blend/tuning.ts';
import type { Tokens } from '../text/tokens.ts';

/** The lengths, in words, at which a model is tried. */
export const LENGTHS = [6, 15, 40, 120, 450, 1500];
/** How many passages are tried at each length, over all folds. Long ones cost more, and fewer exist. */
const TRIALS = [1000, 1500, 1500, 1000, 400, 100];
const FEWEST_TRIALS_AN_AUTHOR = 4;
/** More folds are more like the final model, and cost a training each. */
const MOST_FOLDS = 5;
const TOKENS_TO_SPEND = 600_000;

/** A passage from a work that the model under trial has not seen. */
export interface Passage {
  author: number;
  work: number;
  words: number;
  /** Index of the nearest of LENGTHS. */
  length: number;
  tokens: Tokens;
}

export interface Trial extends Omit<Passage, 'tokens'> {
  scores: Float64Array;
}

export interface RehearsalFold {
  training: LabelledText[];
  passages: Passage[];
}

/** Folds of whole works, each with held-out passages of every length, as evenly from each author as can be. */
export function planRehearsal(set: TrainingSet, seed: number, mostFolds = MOST_FOLDS): RehearsalFold[] {
  const works = textsByAuthor(set)
    .map((texts) => worksOf(texts).length)
    .filter((count) => count > 0);
  if (works.length < 2) return [];
  // With more folds than works, a fold would halve some authors and leave the others whole.
  const typicalWorks = works.map((count) => (count === 1 ? Infinity : count)).sort((a, b) => a - b)[
    works.length >> 1
  ];
  const affordable = 1 + Math.floor(TOKENS_TO_SPEND / sizeOf(set.texts));
  const { folds } = foldsByWork(
    set,
    T.folds || Math.max(2, Math.min(mostFolds, typicalWorks, affordable)),
    seed,
  );

  const plan = folds.map(({ training, heldOut }) => {
    // An author too small to cut stays in training, so that every fold knows every author.
    const trained = new Set(training.map(({ author }) => author));
    return {
      training: training.concat(heldOut.filter(({ author }) => !trained.has(author))),
      heldOut: textsByAuthor({ ...set, texts: heldOut.filter(({ author }) => trained.has(author)) }),
    };
  });
  const foldsWith = set.authors.map(
    (_, author) => plan.filter(({ heldOut }) => heldOut[author].length > 0).length,
  );
  return plan
    .map(({ training, heldOut }) => ({
      training,
      passages: heldOut.flatMap((texts, author) =>
        LENGTHS.flatMap((_, length) => {
          const quota = Math.max(FEWEST_TRIALS_AN_AUTHOR, TRIALS[length] / works.length) / foldsWith[author];
          return samplePassages(set, texts, length, Math.ceil(quota));
        }),
      ),
    }))
    .filter(({ passages }) => passages.length > 0);
}

export function nearestLength(words: number): number {
  const index = LENGTHS.findIndex((length, i) => words * words < length * (LENGTHS[i + 1] ?? Infinity));
  return Math.max(index, 0);
}

function samplePassages(
  { lexicon }: TrainingSet,
  texts: LabelledText[],
  length: number,
  count: number,
): Passage[] {
  const longEnough = spread(
    texts.filter(({ tokens }) => nearestLength(tokens.length) >= length),
    2 * count,
  );
  const cut = longEnough.flatMap((text) =>
    cutPassages(lexicon, text.tokens, LENGTHS[length]).map((tokens) => ({ text, tokens })),
  );
  return spread(cut, count).flatMap(({ text: { author, work }, tokens }) => {
    const words = lexicon.countWords(tokens);
    return words > 0 && nearestLength(words) === length ? { author, work, words, length, tokens } : [];
  });
}
