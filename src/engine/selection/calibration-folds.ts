import {
  sizeOf,
  textsByAuthor,
  worksOf,
  type LabelledText,
  type TrainingSet,
} from '../corpus/training-set.ts';
import { mean, quantile, range } from '../numeric/arrays.ts';
import { TUNING } from '../tuning.ts';
import { dealSubjects, findSharedSubjects } from './shared-subjects.ts';
import { cutBlocks, type Fold } from './splitters.ts';

/** An only work of fewer tokens is never held out. */
const SHORTEST_BLOCKED = 40;

/**
 * Folds of whole works whose models are as like the final one, and their texts as new, as can be afforded. Fold k
 * holds out each author's k-th run of works. Neighbours in a long list share a time and a topic, and would flatter a
 * model that had read every other one. The works on each of the `subjects` that authors share are held out together instead.
 */
export function calibrationFolds(
  set: TrainingSet,
  mostFolds: number,
  subjects = findSharedSubjects(set),
): Fold[] {
  const byAuthor = textsByAuthor(set).filter(({ length }) => length > 0);
  if (byAuthor.length < 2) return [];
  const works = byAuthor.map(worksOf);
  const { fewest, tokens, authorsThatDouble, enoughWorks } = TUNING.folds;
  const affordable = 1 + Math.floor(tokens / sizeOf(set.texts) / (1 + works.length / authorsThatDouble));
  // With more folds than works, a fold would halve some authors and leave the others whole.
  const usual = quantile(
    works.map(({ length }) => (length === 1 ? Infinity : length)),
    0.5,
  );
  const count = Math.min(mostFolds, usual, Math.max(fewest, affordable));

  const foldOfWork = dealSubjects(subjects, count);
  const byFold = works.map((own, author): Fold[] => {
    if (own.length === 1) return cutOnlyWork(set, own[0], count);
    // Those with too few works for every fold take turns.
    const foldOf = (rank: number): number =>
      own.length < count ? (rank + author) % count : Math.floor((rank * count) / own.length);
    // A work on a shared subject, or one that copies have tied to an earlier author, already has its fold.
    own.forEach(([{ work }], rank) => foldOfWork.has(work) || foldOfWork.set(work, foldOf(rank)));
    return range(count).map((fold) => ({
      training: byAuthor[author].filter(({ work }) => foldOfWork.get(work) !== fold),
      heldOut: byAuthor[author].filter(({ work }) => foldOfWork.get(work) === fold),
    }));
  });
  const folds = range(count).map((fold) => {
    // Every fold knows every author.
    const own = byFold.map((all, author) =>
      all[fold]?.training.length ? all[fold] : { training: byAuthor[author], heldOut: [] },
    );
    return {
      training: own.flatMap(({ training }) => training),
      heldOut: own.flatMap(({ heldOut }) => heldOut),
    };
  });
  const needed = Math.ceil(enoughWorks / mean(folds.map(({ heldOut }) => worksOf(heldOut).length)));
  return folds.filter(({ heldOut }) => heldOut.length > 0).slice(-Math.max(needed, affordable));
}

function cutOnlyWork(set: TrainingSet, work: LabelledText[], count: number): Fold[] {
  return sizeOf(work) < SHORTEST_BLOCKED ? [] : cutBlocks(set, work, count);
}

/** The logarithm of all the text over a fold's, on average. */
export function textLackingIn(folds: Fold[], set: TrainingSet): number {
  return mean(folds.map(({ training }) => Math.log(sizeOf(set.texts) / sizeOf(training))));
}
