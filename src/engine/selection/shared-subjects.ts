import { textsByAuthor, worksOf, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import { cosinesOf, keywordRows } from '../features/keywords.ts';
import { concatenate, mean, sum, totalLength } from '../numeric/arrays.ts';
import { TUNING } from '../tuning.ts';
import { findAssignments } from './assignments.ts';

/** With more works an author, or more in all, one subject decides little, and comparing every pair costs much. */
const MOST_OF_AN_AUTHOR = 12;
const MOST_WORKS = 1000;
/** A work's opening shows its subject. */
const TOKENS_READ = 1000;

/**
 * The works on each subject that the authors have in common, as a class has its assignments; the most written first.
 * A fold must hold out a subject whole: a model that has read it from the rivals alone gives the text to one of them.
 * There are none unless works on one subject are clearly more alike in their words than those of one author.
 */
export function findSharedSubjects(set: TrainingSet): number[][] {
  const listed = new Set<number>();
  // A work that copies have tied to an earlier author is that author's.
  const isNew = ([{ work }]: LabelledText[]): boolean => !listed.has(work) && !!listed.add(work);
  const all = textsByAuthor(set).map((texts) => worksOf(texts).filter(isNew));
  const writers = all.filter(({ length }) => length > 1 && length <= MOST_OF_AN_AUTHOR);
  const works = writers.flat();
  if (writers.length < 2 || 2 * works.length <= totalLength(all) || works.length > MOST_WORKS) return [];

  const cosines = cosinesOf(keywordRows(set.lexicon, works.map(openingOf)));
  let next = 0;
  const byWriter = writers.map((own) => own.map(() => next++));
  const subjects = findAssignments(cosines, byWriter);
  // The best of several matches is alike by chance, so it is set against the best of the author's own.
  const nearestOwn = mean(
    byWriter.flatMap((own) => own.map((a) => Math.max(...own.map((b) => cosines[a][b])))),
  );
  if (meanWithin(subjects, cosines) <= TUNING.folds.subjectOverAuthor * nearestOwn) return [];
  return subjects
    .map((members) => members.map((member) => works[member][0].work))
    .sort((a, b) => b.length - a.length);
}

/** By work, its fold. */
export function dealSubjects(subjects: number[][], folds: number): Map<number, number> {
  return new Map(subjects.flatMap((works, subject) => works.map((work) => [work, subject % folds])));
}

export function openingOf(work: LabelledText[]): Int32Array {
  let left = TOKENS_READ;
  return concatenate(
    work.map(({ tokens }) => tokens.subarray(0, Math.max(0, (left -= tokens.length) + tokens.length))),
  );
}

/** Over the pairs inside each group. */
function meanWithin(groups: number[][], cosines: Float32Array[]): number {
  const total = sum(groups.flatMap((members) => members.map((a) => sum(members.map((b) => cosines[a][b])))));
  return total / sum(groups.map(({ length }) => length * (length - 1)));
}
