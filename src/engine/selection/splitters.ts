import {
  sizeOf,
  textsByAuthor,
  worksOf,
  type LabelledText,
  type TrainingSet,
} from '../corpus/training-set.ts';
import { groupBy, range } from '../numeric/arrays.ts';
import { Random } from '../numeric/random.ts';
import { cutShards } from '../numeric/shards.ts';
import { dealSubjects, findSharedSubjects } from './shared-subjects.ts';

export interface Fold {
  training: LabelledText[];
  heldOut: LabelledText[];
  /** Of the group or groups that it holds out, in folds by group. */
  name?: string;
}

export interface Folds<F = Fold> {
  /** Fewer than asked for if there are too few works to hold something out of each. */
  folds: F[];
  /** Authors with one work, which had to be cut into contiguous blocks. */
  blockedAuthors: number[];
  /** How many subjects the authors share, where works are held out. */
  subjects?: number;
}

/** Tokens left out on each side of a held-out block, so that no scene runs across the cut. */
const GAP = 200;

/** Folds that hold out whole works, and spread each author's works as evenly as any shared subjects allow. */
export function foldsByWork(set: TrainingSet, asked: number, seed: number): Folds {
  const subjects = findSharedSubjects(set);
  const count = Math.min(asked, subjects.length || asked);
  const random = new Random(seed);
  const folds = range(count).map((): Fold => ({ training: [], heldOut: [] }));
  const foldOfWork = dealSubjects(subjects, count);
  const foldSizes = new Float64Array(count);
  const blockedAuthors: number[] = [];

  for (const [author, texts] of textsByAuthor(set).entries()) {
    const works = worksOf(texts).map((work) => ({ work, size: sizeOf(work) }));
    if (works.length === 1) {
      blockedAuthors.push(author);
      for (const [i, block] of cutBlocks(set, texts, count).entries()) {
        folds[i] = {
          training: folds[i].training.concat(block.training),
          heldOut: folds[i].heldOut.concat(block.heldOut),
        };
      }
      continue;
    }
    const authorSizes = new Float64Array(count);
    const emptier = (a: number, b: number): number =>
      (authorSizes[b] - authorSizes[a] || foldSizes[b] - foldSizes[a]) < 0 ? b : a;
    // Large works are placed first; within a factor of two, the seed decides.
    random.shuffle(works).sort((a, b) => Math.clz32(a.size) - Math.clz32(b.size));
    for (const { work, size } of works) {
      // A work on a shared subject, or one that copies have tied to an earlier author, already has its fold.
      const chosen = foldOfWork.get(work[0].work) ?? range(count).reduce(emptier);
      foldOfWork.set(work[0].work, chosen);
      authorSizes[chosen] += size;
      foldSizes[chosen] += size;
      for (const text of work)
        folds.forEach((fold, i) => (i === chosen ? fold.heldOut : fold.training).push(text));
    }
  }
  return {
    folds: folds.filter(({ heldOut }) => heldOut.length > 0),
    blockedAuthors,
    subjects: subjects.length,
  };
}

/** A fold for each work, and for each of `blocks` blocks of an author's only work. */
export function leaveOneWorkOut(set: TrainingSet, blocks: number): Folds {
  const byAuthor = textsByAuthor(set);
  const blockedAuthors = range(byAuthor.length).filter((author) => worksOf(byAuthor[author]).length === 1);
  const ofWorks = worksOf(set.texts.filter(({ author }) => !blockedAuthors.includes(author))).map(
    (heldOut) => ({ heldOut, training: set.texts.filter(({ work }) => work !== heldOut[0].work) }),
  );
  const ofBlocks = blockedAuthors.flatMap((author) => {
    const others = set.texts.filter((text) => text.author !== author);
    return cutBlocks(set, byAuthor[author], blocks).map(({ heldOut, training }) => ({
      heldOut,
      training: others.concat(training),
    }));
  });
  const folds = [...ofWorks, ...ofBlocks].filter(({ heldOut }) => heldOut.length > 0);
  return { folds, blockedAuthors, subjects: findSharedSubjects(set).length };
}

/**
 * Leave-one-group-out. More groups than `count` are held out in runs of their natural order, so that neighbouring
 * years stay together. A text of no group is always trained on.
 */
export function foldsByGroup(
  texts: LabelledText[],
  groupOf: (text: LabelledText) => string | null,
  count: number,
): Fold[] {
  const groups = [...new Set(texts.flatMap((text) => groupOf(text) ?? []))].sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
  const folds = Math.min(count, groups.length);
  return range(folds).map((fold) => {
    const own = groups.filter((_, i) => Math.floor((i * folds) / groups.length) === fold);
    const held = new Set<string | null>(own);
    return {
      name: own.length > 1 ? `${own[0]} – ${own.at(-1)}` : own[0],
      training: texts.filter((text) => !held.has(groupOf(text))),
      heldOut: texts.filter((text) => held.has(groupOf(text))),
    };
  });
}

/** Deals each author's passages to the folds at random, whatever work they come from. */
export function randomFolds(passages: LabelledText[], count: number, seed: number): Fold[] {
  const dealt = new Random(seed).shuffle([...passages]).sort((a, b) => a.author - b.author);
  // In training each passes for a work, as it does in a table of passages that names no book.
  const asWorks = dealt.map((text, work) => ({ ...text, work }));
  return range(Math.min(count, dealt.length)).map((fold) => ({
    training: asWorks.filter((_, i) => i % count !== fold),
    heldOut: dealt.filter((_, i) => i % count === fold),
  }));
}

/**
 * One author's pieces of text in the runs that are held out together: at most `most` runs of works, since neighbours in a
 * long list share a time and a topic, or `blocks` blocks of an only work.
 */
export function runsOfWorks<Piece>(
  pieces: Piece[],
  textOf: (piece: Piece) => LabelledText,
  most: number,
  blocks: number,
): Piece[][] {
  const works = [...groupBy(pieces, (piece) => textOf(piece).work).values()];
  if (works.length === 1) return cutShards(pieces, () => 1, blocks);
  return cutShards(works, (work) => sizeOf(work.map(textOf)), most).map((run) => run.flat());
}

/** Holds out each of `count` contiguous blocks of one work in turn. */
export function cutBlocks({ lexicon }: TrainingSet, work: LabelledText[], count: number): Fold[] {
  let size = 0;
  const textEnds = work.map(({ tokens }) => (size += tokens.length));
  const block = size / count;
  // A cut near the end of a document moves there, which keeps short documents whole.
  const cuts = range(count + 1).map((i) => {
    const distance = (place: number): number => Math.abs(place - i * block);
    const nearest = textEnds.reduce((a, b) => (distance(b) < distance(a) ? b : a), 0);
    return distance(nearest) < block / 4 ? nearest : Math.round(i * block);
  });
  const span = (first: number, last: number): LabelledText[] =>
    work.flatMap((text, i) => {
      const start = textEnds[i] - text.tokens.length;
      const tokens = text.tokens.subarray(Math.max(0, first - start), Math.max(0, last - start));
      return tokens.some((token) => lexicon.isWord(token)) ? [{ ...text, tokens }] : [];
    });
  const gap = Math.min(GAP, Math.floor(block / 10));
  return range(count).map((i) => ({
    training: [...span(0, cuts[i] - gap), ...span(cuts[i + 1] + gap, size)],
    heldOut: span(cuts[i], cuts[i + 1]),
  }));
}
