import { authorKey, marksNoAuthor } from '../../engine/corpus/author-names.ts';
import { NUMBERED_PERSON } from '../../options/reading.ts';
import {
  PAN_CANDIDATE,
  PAN_KNOWN,
  isFiledAsUnknown,
  labelPaths,
  namedFoldersOf,
  type RuleChoice,
} from './label-paths.ts';
import { ARTICLE, NAME_RULES, chooseNameRule } from './name-parts.ts';
import { fileNameOf, sharedDepth, stemOf } from './paths.ts';
import type { Statement } from './sort-sources.ts';

/** `isWeak` says that the paths may name no authors at all. */
type PathRule = RuleChoice & { isWeak?: boolean };

/** The share of the files that must state their author, before that can label a corpus. */
const ENOUGH_STATED = 0.8;

/** The rule that fits the prose files. `authors` are those already known, as from training. */
export function chooseRule(
  paths: readonly string[],
  stated: readonly Statement[],
  authors: readonly string[] = [],
): RuleChoice {
  const { isWeak, ...byPath } = choosePathRule(paths, authors);
  const statedBy = (by: Statement['by']): number[] =>
    [...paths.keys()].filter((i) => stated[i].by === by && stated[i].author !== undefined);
  const [listed, headed] = [statedBy('list'), statedBy('header')];
  if (byPath.rule === 'pan' || listed.length + headed.length === 0) return byPath;

  // A header may name the very author whom the user has filed as disputed.
  const isOverruled = headed.some((i) => isFiledAsUnknown(paths[i]));
  const isEnough = listed.length + headed.length >= ENOUGH_STATED * paths.length && !isOverruled;
  if (listed.length > 0) {
    const isComplete =
      listed.length === paths.length &&
      listed.every((i) => !isFiledAsUnknown(paths[i]) || marksNoAuthor(stated[i].author!));
    if (isComplete) return { rule: 'metadata' };
    return isWeak && !isOverruled
      ? { rule: 'metadata', alternative: byPath.rule }
      : { rule: byPath.rule, alternative: 'metadata' };
  }
  const labels = labelPaths(paths, byPath.rule);
  const agrees = headed.every((i) => authorKey(stated[i].author!).includes(authorKey(labels[i].author)));
  if (agrees) return byPath.rule === 'folder' && byPath.alternative ? byPath : { rule: byPath.rule };
  return isWeak && isEnough ? { rule: 'metadata', alternative: byPath.rule } : byPath;
}

function choosePathRule(paths: readonly string[], authors: readonly string[]): PathRule {
  if (holdsPanProblem(paths)) return { rule: 'pan' };
  const folders = paths.map(namedFoldersOf);
  const depth = sharedDepth(folders);
  const outer = new Set(folders.flatMap((list) => list.slice(depth, depth + 1)));
  if (outer.size > 1) return chooseFolderLevel(folders.map((list) => list.slice(depth)));

  const parents = [...new Set(folders.flatMap((list) => list.slice(-1)))];
  const known = new Set(authors.map(authorKey));
  const namesAuthor = (folder: string): boolean => known.has(authorKey(folder)) || marksNoAuthor(folder);
  // Several are authors' folders in a wrapping one, with loose files beside it.
  if (parents.length > 1 || parents.some(namesAuthor)) return { rule: 'folder' };

  const byKnown = chooseByKnownNames(paths, known);
  if (byKnown) return byKnown;

  const [folder] = parents;
  const byName = chooseNameRule(paths.map(stemOf));
  if (folder && (!byName || byName.isWeak) && areParts(paths.map(stemOf)))
    return { rule: 'folder', alternative: byName?.rule ?? 'file', isWeak: true };
  if (!byName) return { rule: 'file', ...(folder && { alternative: 'folder' }), isWeak: true };
  if (!byName.isWeak || !folder || paths.length === 1) return byName;
  const labels = labelPaths(paths, byName.rule).map(({ author }) => author);
  if (labels.every(namesAuthor)) return { rule: byName.rule };
  // `Hale/cold_harbour.txt`: the folder is written as a name is, and the files are not.
  const isOneAuthor =
    (new Set(labels).size > 1 && areParts(labels)) ||
    (/^\p{Lu}/u.test(folder) && labels.every((label) => /^[\p{Ll}\d]/u.test(label))) ||
    labels.some((label) => label.length > 1 && ARTICLE.test(label.toLowerCase()));
  return isOneAuthor
    ? { rule: 'folder', alternative: byName.rule, isWeak: true }
    : { alternative: 'folder', ...byName };
}

/** `week4/pupil1.txt` and `week4/Essay_Hale.txt`: the part of the names that is mostly those of known authors. */
function chooseByKnownNames(paths: readonly string[], known: ReadonlySet<string>): RuleChoice | undefined {
  if (known.size < 2) return undefined;
  const rule = (['file', ...NAME_RULES] as const).find((tried) => {
    const named = labelPaths(paths, tried)
      .map(({ author }) => authorKey(author))
      .filter((author) => known.has(author));
    return 2 * named.length > paths.length && new Set(named).size > 1;
  });
  return rule && { rule };
}

/** `book1`, `book2`, …: names that differ only in a number name no authors, unless they say so. */
function areParts(stems: string[]): boolean {
  const names = new Set(stems.map((stem) => stem.replace(/\p{Nd}+|(?<=[ _.-])[IVX]+$/gu, '0')));
  return (
    stems.length > 1 && names.size === 1 && /\p{L}{2}/u.test(stems[0]) && !NUMBERED_PERSON.test(stems[0])
  );
}

function holdsPanProblem(paths: readonly string[]): boolean {
  const all = new Set(paths.map((path) => path.toLowerCase()));
  return [...all].some(
    (path) => PAN_KNOWN.test(fileNameOf(path)) && all.has(path.replace(/[^/]*$/, 'unknown.txt')),
  );
}

/** Folders in folders are several corpora side by side, or authors with a folder for each work. */
function chooseFolderLevel(folders: string[][]): RuleChoice {
  const deep = folders.filter((list) => list.length > 1);
  if (deep.length === 0 || deep.some((list) => PAN_CANDIDATE.test(list.at(-1)!))) return { rule: 'folder' };
  const nested = new Set(deep.map(([outer]) => outer));
  const holdsTextsToo = folders.some((list) => list.length === 1 && nested.has(list[0]));
  const hasFolderForEachText =
    new Set(deep.map((list) => list.join('/'))).size === deep.length && deep.length > nested.size;
  return holdsTextsToo || hasFolderForEachText
    ? { rule: 'outer-folder', alternative: 'folder' }
    : { rule: 'folder', alternative: 'outer-folder' };
}
