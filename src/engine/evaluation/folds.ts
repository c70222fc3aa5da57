import { textsByAuthor, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import { groupBy, range, sum } from '../numeric/arrays.ts';
import { Random } from '../numeric/random.ts';

export interface Fold {
  training: LabelledText[];
  heldOut: LabelledText[];
}

export interface Folds {
  /** Fewer than asked for if there are too few works to hold something out of each. */
  folds: Fold[];
  /** Authors with one work, which had to be cut into contiguous blocks. */
  blockedAuthors: number[];
}

/** Tokens left out on each side of a held-out block, so that no scene runs across the cut. */
const GAP = 200;

/** Folds that hold out whole works, and spread each author's works as evenly as they can. */
export function foldsByWork(set: TrainingSet, count: number, seed: number): Folds {
  const random = new Random(seed);
  const folds = range(count).map((): Fold => ({ training: [], heldOut: [] }));
  const foldOfWork = new Map<number, number>();
  const foldSizes = new Float64Array(count);
  const blockedAuthors: number[] = [];

  for (const [author, texts] of textsByAuthor(set).entries()) {
    const works = [...groupBy(texts, ({ work }) => work).values()];
    if (works.length === 1) {
      blockedAuthors.push(author);
      folds.forEach((fold, i) => holdOutBlock(texts, i / count, (i + 1) / count, fold));
      continue;
    }
    const authorSizes = new Float64Array(count);
    for (const work of random.shuffle(works).sort((a, b) => sizeClass(b) - sizeClass(a))) {
      const emptier = (a: number, b: number): number =>
        (authorSizes[b] - authorSizes[a] || foldSizes[b] - foldSizes[a]) < 0 ? b : a;
      // A work that copies have tied to an earlier author already has its fold.
      const chosen = foldOfWork.get(work[0].work) ?? range(count).reduce(emptier);
      foldOfWork.set(work[0].work, chosen);
      authorSizes[chosen] += sizeOf(work);
      foldSizes[chosen] += sizeOf(work);
      for (const text of work)
        folds.forEach((fold, i) => (i === chosen ? fold.heldOut : fold.training).push(text));
    }
  }
  return { folds: folds.filter(({ heldOut }) => heldOut.length > 0), blockedAuthors };
}

/** Holds out the span of a work between two shares of its length. */
function holdOutBlock(work: LabelledText[], from: number, to: number, fold: Fold): void {
  const size = sizeOf(work);
  const [start, end] = [Math.round(from * size), Math.round(to * size)];
  const gap = Math.min(GAP, Math.floor((end - start) / 10));
  let before = 0;
  for (const text of work) {
    const keep = (side: LabelledText[], first: number, last: number): void => {
      const tokens = text.tokens.subarray(Math.max(0, first - before), Math.max(0, last - before));
      if (tokens.length > 0) side.push({ ...text, tokens });
    };
    keep(fold.training, 0, start - gap);
    keep(fold.heldOut, start, end);
    keep(fold.training, end + gap, size);
    before += text.tokens.length;
  }
}

function sizeOf(texts: LabelledText[]): number {
  return sum(texts.map(({ tokens }) => tokens.length));
}

/** Large works are placed first; within a factor of two, the seed decides. */
function sizeClass(work: LabelledText[]): number {
  return Math.floor(Math.log2(sizeOf(work) + 1));
}
