import {
  sizeOf,
  textsByAuthor,
  worksOf,
  type LabelledText,
  type TrainingSet,
} from '../corpus/training-set.ts';
import { mean, median } from '../numeric/arrays.ts';
import { foldsByWork, type Fold } from './splitters.ts';

const TOKENS_TO_SPEND = 500_000;
/** With this many authors, a token costs twice as much. */
const AUTHORS_THAT_DOUBLE = 30;
/** In a large corpus, one fold that holds out this many works calibrates as well as two. */
const ENOUGH_WORKS = 16;
/** An author with more works than this for each fold has them held out in runs. */
const FEW_WORKS_A_FOLD = 3;
/** No author is cut below this share of their text to keep the proportions. */
const LEAST_SHARE = 0.35;

/** How the folds are still unlike the use of the final model. */
export interface FoldGap {
  /** The logarithm of all the text over a fold's. */
  textLacking: number;
  /** The mean of 1 / an author's works in a fold, less the same for all their works. */
  worksLacking: number;
  /** The share of the authors who have one work, and so were tried on another part of it. */
  sameWork: number;
}

/** Folds of whole works whose models are as like the final one, and their texts as new, as can be afforded. */
export function calibrationFolds(set: TrainingSet, seed: number, mostFolds: number): Fold[] {
  if (new Set(set.texts.map(({ author }) => author)).size < 2) return [];
  const works = textsByAuthor(set).map(worksOf);
  // With more folds than works, a fold would halve some authors and leave the others whole.
  const counts = works.flatMap(({ length }) => (length === 0 ? [] : length === 1 ? Infinity : length));
  const affordable =
    1 + Math.floor(TOKENS_TO_SPEND / sizeOf(set.texts) / (1 + works.length / AUTHORS_THAT_DOUBLE));
  const count = Math.max(2, Math.min(mostFolds, median(counts), affordable));

  const runOf = runsOf(works, count);
  const workOf = new Map(set.texts.map(({ document, work }) => [document, work]));
  const inRuns = set.texts.map((text) => ({ ...text, work: runOf.get(text.work)! }));
  const inWorks = (texts: LabelledText[]): LabelledText[] =>
    texts.map((text) => ({ ...text, work: workOf.get(text.document)! }));

  const folds = foldsByWork({ ...set, texts: inRuns }, count, seed).folds.map(({ training, heldOut }) => {
    // An author too small to cut stays in training, so that every fold knows every author.
    const trained = new Set(training.map(({ author }) => author));
    return {
      training: inProportion(
        set,
        inWorks(training.concat(heldOut.filter(({ author }) => !trained.has(author)))),
      ),
      heldOut: inWorks(heldOut.filter(({ author }) => trained.has(author))),
    };
  });
  if (affordable > 1) return folds;
  const [fullest] = folds.toSorted((a, b) => sizeOf(b.training) - sizeOf(a.training));
  return worksOf(fullest.heldOut).length >= ENOUGH_WORKS ? [fullest] : folds;
}

export function gapOfFolds(set: TrainingSet, folds: Fold[]): FoldGap {
  const worksIn = (texts: LabelledText[]): number[] =>
    textsByAuthor({ ...set, texts })
      .map((own) => worksOf(own).length)
      .filter((works) => works > 0);
  const thinness = (texts: LabelledText[]): number => mean(worksIn(texts).map((works) => 1 / works));
  return {
    textLacking: mean(folds.map(({ training }) => Math.log(sizeOf(set.texts) / sizeOf(training)))),
    worksLacking: mean(folds.map(({ training }) => thinness(training) - thinness(set.texts))),
    sameWork: mean(worksIn(set.texts).map((works) => Number(works === 1))),
  };
}

/**
 * For each work, the first of the run that it is held out with. Neighbours in a long list of articles or posts
 * share a time and a topic, and would flatter a model that had read every other one.
 */
function runsOf(worksByAuthor: LabelledText[][][], folds: number): Map<number, number> {
  const runOf = new Map<number, number>();
  for (const works of worksByAuthor) {
    const length = works.length > FEW_WORKS_A_FOLD * folds ? Math.ceil(works.length / folds) : 1;
    works.forEach(([{ work }], i) => {
      if (!runOf.has(work)) runOf.set(work, runOf.get(works[i - (i % length)][0].work) ?? work);
    });
  }
  return runOf;
}

/**
 * Stratifies by amount of text. Works differ in size, so a fold leaves some authors far richer than others, and
 * would be a harder task than the final model's. Those give up the ends of their texts.
 */
function inProportion(set: TrainingSet, training: LabelledText[]): LabelledText[] {
  const wholes = textsByAuthor(set).map(sizeOf);
  const shares = textsByAuthor({ ...set, texts: training }).map(
    (texts, author) => sizeOf(texts) / wholes[author],
  );
  const sorted = shares.filter((share) => share > 0).sort((a, b) => a - b);
  const most = Math.max(LEAST_SHARE, sorted[(sorted.length - 1) >> 2]);
  return training.map((text) => ({
    ...text,
    tokens: text.tokens.subarray(0, Math.ceil((text.tokens.length * most) / shares[text.author])),
  }));
}
