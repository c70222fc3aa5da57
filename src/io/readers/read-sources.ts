import { LIMITS } from '../../engine/corpus/limits.ts';
import { groupBy, sum } from '../../engine/numeric/arrays.ts';
import { UserError, listNames, notice } from '../../notice.ts';
import { isArchive } from './format-of.ts';
import { markAttachments } from './messages/attachments.ts';
import { cutMessages, shareCut, withCutting } from './messages/cutting.ts';
import { fileNameOf, foldersOf, isClutter } from './paths.ts';
import { readSource, reasonOf, type SourceOptions } from './read-source.ts';
import type { FileChoices, InputFile, Source } from './source.ts';
import { columnOfPaths, fileFinder } from './tables/file-lists.ts';
import type { Allowance } from './zip.ts';

export interface ReadOptions extends SourceOptions {
  /** What holds for this file alone. */
  choicesOf?(path: string): FileChoices;
  /** For a caller that shows `guessedWords` and `cutting` itself, and so wants no warning of them. */
  showsGuesses?: boolean;
  /** Takes the share done, from 0 to 1. */
  progress?(share: number): void;
}

interface Nesting {
  depth: number;
  allowance?: Allowance;
}

/** One source for each file and archive entry, in the order given. One bad file never stops the others. */
export async function readSources(files: readonly InputFile[], options: ReadOptions = {}): Promise<Source[]> {
  const given = await readAll(files, options, { depth: 0 });
  const listed = await readAll(filesListedIn(given, files), options, { depth: 0 });
  const read = given.concat(listed);
  markAttachments(read);
  await cutMessages(read);
  const sources = read.map((source) =>
    source.kind === 'table' && options.choicesOf?.(source.path).isUncut ? withCutting(source, true) : source,
  );
  if (options.showsGuesses) return sources;
  warnOfGuesses(sources);
  warnOfCuts(sources);
  return sources;
}

/** One message for all the files, on the first. */
function warnOfCuts(sources: Source[]): void {
  const tables = sources
    .filter((source) => source.kind === 'table')
    .filter(({ cutting }) => cutting?.isUndone === false);
  tables[0]?.warnings.push(
    notice('Quotations, signatures and notices were cut: {{share}}% of the words of {{names}}.', {
      share: shareCut(tables.map(({ cutting }) => cutting!)),
      names: listNames(tables.map(({ path }) => fileNameOf(path))),
    }),
  );
}

/** The files that a table of paths names, and that were not given with it. */
function filesListedIn(sources: Source[], files: readonly InputFile[]): InputFile[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const listed = sources.flatMap((table) => {
    const beside = byPath.get(table.path)?.beside;
    const column = beside && table.kind === 'table' ? columnOfPaths(table) : undefined;
    if (column === undefined || table.kind !== 'table') return [];
    const find = fileFinder(table.path, sources);
    // Beside some of its files, it is their metadata, and the choice of files is the user's.
    const paths = table.rows.map((row) => row[column]?.trim() ?? '');
    return paths.some(find) ? [] : paths.flatMap((path) => beside!(path) ?? []);
  });
  return [...new Map(listed.map((file) => [file.path, file])).values()];
}

/** One message for each encoding that was guessed, on the first of its files. */
function warnOfGuesses(sources: Source[]): void {
  const guessed = sources.filter(({ guessedWords }) => guessedWords !== undefined);
  for (const [encoding, [first, ...others]] of groupBy(guessed, (source) => source.encoding!)) {
    const values = { encoding, words: first.guessedWords! };
    first.warnings.unshift(
      others.length === 0
        ? notice(
            'Its encoding was guessed to be {{encoding}}, which gives “{{words}}”. If that is wrong, choose another.',
            values,
          )
        : notice(
            'Its encoding was guessed to be {{encoding}}, which gives “{{words}}”. So was that of {{names}}. If that is wrong, choose another.',
            { ...values, names: listNames(others.map(({ path }) => path)) },
          ),
    );
  }
}

async function readAll(
  files: readonly InputFile[],
  options: ReadOptions,
  nesting: Nesting,
): Promise<Source[]> {
  const wanted = withoutFilledFolders(files.filter(({ path }) => !isClutter(path)));
  const total = sum(wanted.map(({ size }) => size + 1));
  const sources: Source[][] = [];
  let done = 0;
  for (const file of wanted) {
    const progress = (share: number): void => options.progress?.((done + share * (file.size + 1)) / total);
    try {
      sources.push(await readOne(file, { ...options, progress }, nesting));
    } catch (error) {
      sources.push([{ kind: 'refused', reason: reasonOf(error), path: file.path, warnings: [] }]);
    }
    progress(1);
    done += file.size + 1;
  }
  return sources.flat();
}

async function readOne(file: InputFile, options: ReadOptions, nesting: Nesting): Promise<Source[]> {
  if (options.choicesOf?.(file.path).isRemoved) return [];
  if (file.path.endsWith('/')) throw new UserError('The folder is empty.');
  if (file.size > LIMITS.fileBytes)
    throw new UserError('It is larger than the limit of {{limit}} MB. Split it.', {
      limit: LIMITS.fileBytes / 1e6,
    });
  const bytes = await file.bytes();
  if (!isArchive(file.path))
    return [await readSource(file.path, bytes, { ...options, ...options.choicesOf?.(file.path) })];

  if (nesting.depth === LIMITS.archiveNesting)
    throw new UserError('Archives are nested deeper than the limit of {{limit}}. Unpack them first.', {
      limit: LIMITS.archiveNesting,
    });
  const { openZip, fullAllowance } = await import('./zip.ts');
  const { decodeNames } = await import('./decode.ts');
  const allowance = nesting.allowance ?? fullAllowance();
  let encoding = 'utf-8';
  const toNames = (lines: Uint8Array): string => {
    const names = decodeNames(lines);
    encoding = names.encoding;
    return names.text;
  };
  const entries = (await openZip(bytes, allowance, toNames)).map((entry) => ({
    ...entry,
    path: `${file.path}/${entry.path}`,
  }));
  const sources = await readAll(entries, options, { depth: nesting.depth + 1, allowance });
  if (sources.length === 0) throw new UserError('The archive is empty.');
  if (encoding !== 'utf-8')
    sources[0].warnings.push(
      notice(
        'The names in its archive are not in Unicode, and were read as {{encoding}}. Check the authors’ names.',
        { encoding },
      ),
    );
  return sources;
}

/** Archives list their folders too; only an empty one is worth a word. */
function withoutFilledFolders(files: InputFile[]): InputFile[] {
  const filled = new Set(files.map(({ path }) => path.replace(/[^/]*\/?$/, '')));
  for (const folder of filled) filled.add(`${foldersOf(folder.slice(0, -1)).join('/')}/`);
  return files.filter(({ path }) => !filled.has(path));
}
