import { UserError } from '../../notice.ts';
import { groupBy } from '../../engine/numeric/arrays.ts';
import type { PanProblem } from '../../engine/verification/verify-pan.ts';
import { byPath, fileNameOf, foldersOf } from './paths.ts';
import type { Problem, Source } from './source.ts';

export interface PanSet {
  problems: PanProblem[];
  /** The files that could not be read. */
  faults: Problem[];
}

const PROBLEM_FILE = /^(?:known.*|unknown)\.txt$/i;
const TRUTH_LINE = /^\s*(\S+)\s+([YN10])\s*$/gim;
/** PAN's problem names begin with the language: EN04, GR101, DE002 for a Dutch essay. */
const LANGUAGES: [RegExp, string][] = [
  [/^E[NE]\d/, 'English'],
  [/^GR\d/, 'Greek'],
  [/^SP\d/, 'Spanish'],
  [/^D[ERU]\d/, 'Dutch'],
];

/** The problems in a PAN folder. Of a folder that holds a training and a test split, only `split` is taken. */
export function toPanSet(all: readonly Source[], split: 'train' | 'test'): PanSet {
  const sources = holdsBothSplits(all) ? all.filter(({ path }) => splitOf(path) === split) : all;
  const truths = new Map<string, boolean>();
  for (const source of sources) {
    if (source.kind !== 'text' || fileNameOf(source.path).toLowerCase() !== 'truth.txt') continue;
    for (const [, id, answer] of source.text.matchAll(TRUTH_LINE))
      truths.set([...foldersOf(source.path), id].join('/'), /[Y1]/i.test(answer));
  }

  const files = sources.filter(({ path }) => PROBLEM_FILE.test(fileNameOf(path))).sort(byPath);
  if (files.length === 0)
    throw new UserError(
      'No PAN problem was found. Each is a folder with known01.txt and so on, and unknown.txt.',
    );
  const problems = [...groupBy(files, ({ path }) => foldersOf(path).join('/'))].map(([folder, members]) => {
    const id = fileNameOf(folder) || 'problem';
    const textsNamed = (name: RegExp): string[] =>
      members.flatMap((source) =>
        source.kind === 'text' && name.test(fileNameOf(source.path)) ? [source.text] : [],
      );
    return {
      id,
      language: LANGUAGES.find(([pattern]) => pattern.test(id))?.[1] ?? (id.replace(/[\W_]*\d.*/, '') || '–'),
      known: textsNamed(/^known/i),
      questioned: textsNamed(/^unknown/i)[0] ?? '',
      same: truths.get(folder),
    };
  });
  const faults = files.flatMap((source) =>
    source.kind === 'refused' ? [{ file: source.path, notice: source.reason, refused: true }] : [],
  );
  return { problems, faults };
}

export function holdsBothSplits(sources: readonly Source[]): boolean {
  const splits = new Set(sources.map(({ path }) => splitOf(path)));
  return splits.has('train') && splits.has('test');
}

function splitOf(path: string): string | undefined {
  return foldersOf(path)
    .join('/')
    .toLowerCase()
    .match(/train|test/g)
    ?.at(-1);
}
