import { cutPassages } from '../corpus/passages.ts';
import { spread } from '../corpus/thinning.ts';
import { textsByAuthor, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import type { Tokens } from '../text/tokens.ts';
import { likeFolds, likenessOf, type Likeness } from './like-folds.ts';

/** The lengths, in words, at which a model is tried. */
export const LENGTHS = [6, 15, 40, 120, 450, 1500];
/** How many passages are tried at each length, over all folds. Long ones cost more, and fewer exist. */
const TRIALS = [600, 1200, 1000, 700, 300, 50];
const FEWEST_TRIALS_AN_AUTHOR = 4;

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

/** What came of trying a method on held-out works. */
export interface Rehearsal {
  trials: Trial[];
  likeness: Likeness;
}

export interface RehearsalFold {
  training: LabelledText[];
  passages: Passage[];
}

/** Folds of whole works, each with held-out passages of every length, as evenly from each author as can be. */
export function planRehearsal(
  set: TrainingSet,
  seed: number,
  mostFolds?: number,
): { folds: RehearsalFold[]; likeness: Likeness } {
  const writers = new Set(set.texts.map(({ author }) => author)).size;
  const like = writers < 2 ? [] : likeFolds(set, seed, mostFolds);
  const plan = like.map(({ training, heldOut }) => ({
    training,
    heldOut: textsByAuthor({ ...set, texts: heldOut }),
  }));
  const foldsWith = set.authors.map(
    (_, author) => plan.filter(({ heldOut }) => heldOut[author].length > 0).length,
  );
  const folds = plan
    .map(({ training, heldOut }) => ({
      training,
      passages: heldOut.flatMap((texts, author) =>
        LENGTHS.flatMap((_, length) => {
          const quota = Math.max(FEWEST_TRIALS_AN_AUTHOR, TRIALS[length] / writers) / foldsWith[author];
          return samplePassages(set, texts, length, Math.ceil(quota));
        }),
      ),
    }))
    .filter(({ passages }) => passages.length > 0);
  return { folds, likeness: likenessOf(set, like) };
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
