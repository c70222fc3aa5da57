import { marksNoAuthor } from '../../engine/corpus/author-names.ts';
import type { LabelRule } from '../../options/reading.ts';
import { splitNames, type NameParts } from './name-parts.ts';
import { fileNameOf, foldersOf, sharedDepth, stemOf } from './paths.ts';
import type { About } from './source.ts';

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
export const PAN_KNOWN = /^known[^/]*\.txt$/i;
export const PAN_CANDIDATE = /^candidate\d+$/i;
const PAN_KEY = /^(?:truth\.(?:txt|json)|contents\.json)$/i;

/** `stated` holds what each file, or a list beside it, says of it. */
export function labelPaths(
  paths: readonly string[],
  rule: LabelRule,
  stated: readonly About[] = [],
): PathLabel[] {
  const wrapping = sharedDepth(paths.map(foldersOf));
  const folders = paths.map(namedFoldersOf);
  const depth = sharedDepth(folders);
  const branches = new Set(folders.flatMap((list) => list.slice(depth, depth + 1))).size > 1;
  const parts = splitNames(
    paths.map(stemOf),
    rule === 'name-last' || rule === 'name-two-words' ? rule : 'name-parts',
  );

  const label = (path: string, folders: string[], i: number): NameParts => {
    const stem = stemOf(path);
    if (rule === 'none') return ['', stem];
    if (rule === 'file') return [stem, stem];
    if (rule.startsWith('name-')) return parts[i] ?? ['', stem];
    if (rule === 'metadata') return [stated[i]?.author ?? '', stated[i]?.title || stem];
    if (rule === 'pan') {
      const problem = foldersOf(path).slice(wrapping).join('/') || (folders.at(-1) ?? 'known');
      return [PAN_KNOWN.test(fileNameOf(path)) ? problem : '', `${problem}/${stem}`];
    }
    if (folders.length === 0) return parts[i] ?? [stem, stem];
    // A file that lies beside the authors' folders is in none of them.
    if (branches && folders.length === depth) return ['', stem];
    // Each of PAN's attribution problems numbers its own candidates from 1.
    if (rule === 'folder' && PAN_CANDIDATE.test(folders.at(-1)!))
      return [folders.slice(Math.min(depth, folders.length - 1)).join('/'), stem];
    if (rule === 'folder') return [folders.at(-1)!, stem];
    const level = branches ? depth : Math.max(depth - 1, 0);
    return [folders[level], folders[level + 1] ?? stem];
  };
  return paths.map((path, i) => {
    const [author, work] = label(path, folders[i], i);
    return { name: [...foldersOf(path).slice(wrapping), fileNameOf(path)].join('/'), author, work };
  });
}

/** A PAN set's answers or index, which is no document. */
export function isPanKey(path: string): boolean {
  return PAN_KEY.test(fileNameOf(path));
}

/** Whether the user has filed it as a text to attribute: `disputed/x.xml`, `unknown_x.xml`. */
export function isFiledAsUnknown(path: string): boolean {
  return [namedFoldersOf(path).at(-1), stemOf(path).split(/[_ ]/)[0]].some(
    (name) => name && marksNoAuthor(name),
  );
}

export function namedFoldersOf(path: string): string[] {
  return foldersOf(path)
    .map((folder) => folder.replace(/\.zip$/i, ''))
    .filter((folder, i, all) => !SPLIT.test(folder) && folder !== all[i - 1]);
}
