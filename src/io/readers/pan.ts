import { groupBy } from '../../engine/numeric/arrays.ts';
import type { PanProblem } from '../../engine/verification/verify-pan.ts';
import { UserError } from '../../notice.ts';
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
  const pairs = pairsIn(sources);
  if (files.length + pairs.length === 0)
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
  return { problems: [...problems, ...pairs], faults };
}

/** Since 2020 a problem is a line with an `id` and a `pair`, and another file says whether it is by the `same` author. */
function pairsIn(sources: readonly Source[]): PanProblem[] {
  const cellsUnder = (...headings: string[]): string[][] =>
    sources.flatMap((source) => {
      if (source.kind !== 'table' || !headings.every((name) => source.header.includes(name))) return [];
      return source.rows.map((row) => headings.map((name) => row[source.header.indexOf(name)]));
    });
  const answers = [...cellsUnder('id', 'same'), ...cellsUnder('pair', 'same')].filter(([, same]) => same);
  const truths = new Map(answers.map(([id, same]) => [id, /^(?:true|1)$/i.test(same)]));
  const sides = cellsUnder('pair', 'text');
  return sides.flatMap(([id, known], i) =>
    i % 2 === 0
      ? {
          id: id || String(i / 2 + 1),
          language: '–',
          known: [known],
          questioned: sides[i + 1]?.[1] ?? '',
          same: truths.get(id),
        }
      : [],
  );
}

export function holdsBothSplits(sources: readonly Source[]): boolean {
  const splits = new Set(sources.map(({ path }) => splitOf(path)));
  return splits.has('train') && splits.has('test');
}

function splitOf(path: string): string | undefined {
  return (/\.jsonl$/i.test(path) ? path : foldersOf(path).join('/'))
    .toLowerCase()
    .match(/train|test/g)
    ?.at(-1);
}
