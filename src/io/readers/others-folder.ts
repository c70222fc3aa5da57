// The folder `others` holds texts by writers who are no candidates. It is labelled apart, so that it changes no other label.
import { marksNoAuthor } from '../../engine/corpus/author-names.ts';
import { OTHERS_FOLDER } from '../../options/attribution.ts';
import { chooseRule } from './choose-rule.ts';
import {
  labelPaths,
  namedFoldersOf,
  type LabelRule,
  type PathLabel,
  type RuleChoice,
} from './label-paths.ts';
import { fileNameOf, sharedDepth } from './paths.ts';
import type { Statement } from './sort-sources.ts';

/** Those in it, each with its path from there. It lies beside the authors: `Tagore/others` holds more of Tagore. */
export function pathsInOthers(paths: readonly string[]): Map<string, string> {
  const found = new Map<string, string>();
  if (!paths.some((path) => path.toLowerCase().includes(OTHERS_FOLDER))) return found;
  const folders = paths.map(namedFoldersOf);
  const wrapping = sharedDepth(folders);
  folders.forEach((own, i) => {
    const at = own.findIndex((folder) => folder.toLowerCase() === OTHERS_FOLDER);
    if (at >= 0 && at <= wrapping)
      found.set(paths[i], [...own.slice(at + 1), fileNameOf(paths[i])].join('/'));
  });
  return found;
}

/** As `pathsInOthers`, where the folder that holds them all has any name. */
export function asInOthers(paths: readonly string[]): Map<string, string> {
  const folders = paths.map(namedFoldersOf);
  const wrapping = sharedDepth(folders);
  return new Map(paths.map((path, i) => [path, [...folders[i].slice(wrapping), fileNameOf(path)].join('/')]));
}

/** By `rule`, or else as usual, but so that each folder is a writer, and so is each file that names none. */
export function labelOthers(
  paths: readonly string[],
  stated: readonly Statement[],
  rule: LabelRule | undefined,
  isAlone: boolean,
): { choice: RuleChoice; labels: PathLabel[] } {
  const choice = rule ? { rule } : ruleForOthers(paths, stated, isAlone);
  const labels = labelPaths(paths, choice.rule, stated).map((label, i) => ({
    ...label,
    name: `${OTHERS_FOLDER}/${paths[i]}`,
    author: marksNoAuthor(label.author) ? paths[i] : label.author,
  }));
  return { choice, labels };
}

/** Only where they are the whole drop can the user be asked whether one folder is one writer. */
function ruleForOthers(paths: readonly string[], stated: readonly Statement[], isAlone: boolean): RuleChoice {
  const usual = chooseRule(paths, stated);
  const isLoose = paths.map((path) => !path.includes('/'));
  if (usual.rule === 'file' && usual.alternative === 'folder' && (!isAlone || isLoose.includes(true)))
    return { rule: 'folder' };
  // `essay_1`, `essay_2`, …
  const labels = labelPaths(paths, usual.rule, stated);
  const areNumbered = labels.every(({ author, work }) => author === labels[0].author && !/\p{L}/u.test(work));
  return areNumbered && !isLoose.includes(false) ? { rule: 'file' } : usual;
}
