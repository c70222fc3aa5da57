import { areMessages } from '../corpus/messages.ts';
import { textsByAuthor, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import { argmax, spreadSample, sum, concatenate } from '../numeric/arrays.ts';
import { BLANK_LINE, type Tokens } from '../text/tokens.ts';
import { TUNING } from '../tuning.ts';
import type { Fold } from './splitters.ts';

/** The lengths, in words, at which a model is tried. */
export const LENGTHS = [2, 6, 15, 40, 120, 450, 1500];
/** How many passages are tried at each length, over all folds. Long ones cost more, and fewer exist. */
const QUOTAS = [600, 600, 1000, 500, 240, 90, 16];
const FEWEST_AN_AUTHOR = 2;
const FEWEST_WORDS = 3;
const LEAST_POOLED_WORDS = 100;
/** Longer passages than this are tried in proportionally smaller numbers. */
const CHEAP_WORDS = 50;
/** Punctuation counts as tokens. */
const TOKENS_A_WORD = 1.2;
/** Every passage is scored for every author, so passages of all of them would cost the square of their number. */
const MOST_AUTHORS_TRIED = 300;

/** A passage from a work that its fold's models have not read. */
export interface HeldOutPassage {
  author: number;
  work: number;
  words: number;
  /** Index into LENGTHS. */
  length: number;
  tokens: Tokens;
}

export interface PassageFold extends Fold {
  passages: HeldOutPassage[];
}

/** Cuts what each fold holds out into passages of every length, as evenly from each author as can be. */
export function withPassages(set: TrainingSet, folds: Fold[], share = 1): PassageFold[] {
  const tried = new Set(
    spreadSample([...new Set(set.texts.map(({ author }) => author))], MOST_AUTHORS_TRIED),
  );
  const writers = tried.size;
  const sample = areMessages(set) ? sampleMessages : samplePassages;
  const plan = folds.map(({ heldOut }) =>
    textsByAuthor({ ...set, texts: heldOut.filter(({ author }) => tried.has(author)) }),
  );
  const foldsWith = set.authors.map(
    (_, author) => plan.filter((heldOut) => heldOut[author].length > 0).length,
  );
  // Passages of one work are alike, so few works need few.
  const most =
    TUNING.folds.trialsPerWork *
    Math.max(new Set(set.texts.map(({ work }) => work)).size, writers * folds.length);
  return folds
    .map((fold, i) => ({
      ...fold,
      passages: plan[i].flatMap((texts, author) =>
        LENGTHS.flatMap((words, length) => {
          const all = Math.min(share * QUOTAS[length], most * Math.min(1, CHEAP_WORDS / words));
          const quota = Math.max(FEWEST_AN_AUTHOR, all / writers) / foldsWith[author];
          return sample(set, texts, length, Math.ceil(quota));
        }),
      ),
    }))
    .filter(({ passages }) => passages.length > 0);
}

/** Up to `count` passages of about one of LENGTHS, evenly spaced through the texts. */
function samplePassages(
  { lexicon }: TrainingSet,
  texts: LabelledText[],
  length: number,
  count: number,
): HeldOutPassage[] {
  if (LENGTHS[length] < FEWEST_WORDS) return [];
  const piecesOf = ({ tokens }: LabelledText): number =>
    Math.round(tokens.length / TOKENS_A_WORD / LENGTHS[length]);
  const step = Math.max(1, sum(texts.map(piecesOf)) / count);
  const passages: HeldOutPassage[] = [];
  let next = step / 2;
  for (const text of texts) {
    const pieces = piecesOf(text);
    for (; next < pieces; next += step) {
      const size = text.tokens.length / pieces;
      const tokens = text.tokens.subarray(size * Math.floor(next), size * Math.floor(next + 1));
      const words = lexicon.countWords(tokens);
      if (words >= FEWEST_WORDS)
        passages.push({ author: text.author, work: text.work, words, length, tokens });
    }
    next -= pieces;
  }
  return passages;
}

/**
 * As `samplePassages`, of the texts that have about that length: how a message opens and closes is its style.
 * The long lengths are a sender's messages pooled, as an account's would be.
 */
function sampleMessages(
  set: TrainingSet,
  texts: LabelledText[],
  length: number,
  count: number,
): HeldOutPassage[] {
  const { lexicon } = set;
  if (LENGTHS[length] >= LEAST_POOLED_WORDS && texts.length > 0) {
    const spaced = texts.map(({ tokens }) => tokens.with(0, tokens[0] | BLANK_LINE));
    return samplePassages(set, [{ ...texts[0], tokens: concatenate(spaced) }], length, count);
  }
  const nearest = (words: number): number =>
    argmax(LENGTHS.map((usual) => -Math.abs(Math.log(words / usual))));
  const all = texts.map(({ author, work, tokens }) => ({
    author,
    work,
    tokens,
    length,
    words: lexicon.countWords(tokens),
  }));
  return spreadSample(
    all.filter(({ words }) => words > 0 && nearest(words) === length),
    count,
  );
}
