import { authorKey, marksNoAuthor } from '../../engine/corpus/author-names.ts';
import type { LabelRule } from '../../options/reading.ts';
import { fileNameOf, foldersOf, sharedDepth, stemOf } from './paths.ts';

export { LABEL_RULES, type LabelRule } from '../../options/reading.ts';

export interface RuleChoice {
  rule: LabelRule;
  /** Set where the paths fit this other rule as well, so that the user must be asked or told. */
  alternative?: LabelRule;
}

export interface PathLabel {
  /** The path without the folders that all the files share. */
  name: string;
  /** As written; empty where the rule finds none. */
  author: string;
  work: string;
}

/** Folders that split a corpus for an experiment, as stylo's do, and name no author. */
const SPLIT =
  /^(?:c50)?(?:train(?:ing)?|test(?:ing)?|dev|val(?:id(?:ation)?)?|primary|secondary|reference)(?:[_ -]?(?:set|data))?$/i;
const PAN_KNOWN = /^known[^/]*\.txt$/i;
const PAN_KEY = /^(?:truth\.(?:txt|json)|contents\.json)$/i;

/** The first rule that fits the paths of prose files. `authors` are those already known, as from training. */
export function chooseRule(paths: readonly string[], authors: readonly string[] = []): RuleChoice {
  if (holdsPanProblem(paths)) return { rule: 'pan' };
  const folders = paths.map(namedFoldersOf);
  const depth = sharedDepth(folders);
  const outer = new Set(folders.flatMap((list) => list.slice(depth, depth + 1)));
  if (outer.size > 1) return chooseFolderLevel(folders.map((list) => list.slice(depth)));

  const filed = folders.filter((list) => list.length > 0);
  const parents = new Set(filed.map((list) => list.at(-1)!));
  const known = new Set(authors.map(authorKey));
  const namesAuthor = (folder: string): boolean => known.has(authorKey(folder)) || marksNoAuthor(folder);
  if (parents.size === 1 && [...parents].every(namesAuthor)) return { rule: 'folder' };
  // Authors' folders in a wrapping one, with loose files beside it.
  if (parents.size > 1) return { rule: 'folder' };

  const named = paths.map(stemOf).filter((stem) => !marksNoAuthor(stem));
  if (named.length > 0 && named.every(splitName)) return { rule: 'name-parts' };
  return filed.length > 0 ? { rule: 'file', alternative: 'folder' } : { rule: 'file' };
}

export function labelPaths(paths: readonly string[], rule: LabelRule): PathLabel[] {
  const wrapping = sharedDepth(paths.map(foldersOf));
  const folders = paths.map(namedFoldersOf);
  const depth = sharedDepth(folders);
  const branches = new Set(folders.flatMap((list) => list.slice(depth, depth + 1))).size > 1;

  const label = (path: string, folders: string[]): [author: string, work: string] => {
    const stem = stemOf(path);
    if (rule === 'none') return ['', stem];
    if (rule === 'file') return [stem, stem];
    if (rule === 'name-parts') return splitName(stem) ?? ['', stem];
    if (rule === 'pan') {
      const problem = foldersOf(path).slice(wrapping).join('/') || (folders.at(-1) ?? 'known');
      return [PAN_KNOWN.test(fileNameOf(path)) ? problem : '', `${problem}/${stem}`];
    }
    if (folders.length === 0) return splitName(stem) ?? [stem, stem];
    // A file that lies beside the authors' folders is in none of them.
    if (branches && folders.length === depth) return ['', stem];
    if (rule === 'folder') return [folders.at(-1)!, stem];
    const level = branches ? depth : Math.max(depth - 1, 0);
    return [folders[level], folders[level + 1] ?? stem];
  };
  return paths.map((path, i) => {
    const [author, work] = label(path, folders[i]);
    return { name: [...foldersOf(path).slice(wrapping), fileNameOf(path)].join('/'), author, work };
  });
}

/** A PAN set's answers or index, which is no document. */
export function isPanKey(path: string): boolean {
  return PAN_KEY.test(fileNameOf(path));
}

function holdsPanProblem(paths: readonly string[]): boolean {
  const all = new Set(paths.map((path) => path.toLowerCase()));
  return [...all].some(
    (path) => PAN_KNOWN.test(fileNameOf(path)) && all.has(path.replace(/[^/]*$/, 'unknown.txt')),
  );
}

/** Folders in folders are several corpora side by side, or authors with a folder for each work. */
function chooseFolderLevel(folders: string[][]): RuleChoice {
  const nested = new Set(folders.filter((list) => list.length > 1).map(([outer]) => outer));
  if (nested.size === 0) return { rule: 'folder' };
  const holdsTextsToo = folders.some((list) => list.length === 1 && nested.has(list[0]));
  return holdsTextsToo
    ? { rule: 'outer-folder', alternative: 'folder' }
    : { rule: 'folder', alternative: 'outer-folder' };
}

function namedFoldersOf(path: string): string[] {
  return foldersOf(path)
    .map((folder) => folder.replace(/\.zip$/i, ''))
    .filter((folder, i, all) => !SPLIT.test(folder) && folder !== all[i - 1]);
}

function splitName(stem: string): [string, string] | null {
  const parts = /^(.+?) [-–—] (.+)$/.exec(stem) ?? /^([^_]+)_+(.+)$/.exec(stem);
  return parts && [parts[1], parts[2].trim()];
}
