import {
  LIMITS,
  createRun,
  describeTables,
  readCorpus,
  type LabelledCorpus,
  type Problem,
  type ReadingOptions,
  type SourcedDocument,
} from '../../index.ts';
import { inputFiles, type LocalFile } from '../../node/input-files.ts';
import { inEnglish } from '../../notice.ts';
import type { LabelRule } from '../../options/reading.ts';
import { readingOf, type CorpusFlags } from '../flags/corpus.ts';
import { progressLine, warn } from '../terminal.ts';

/** What the command knows of the files beforehand. */
export type Expected = Pick<ReadingOptions, 'authors' | 'holds'>;

const MEANINGS: Partial<Record<LabelRule, string>> = {
  file: 'each file as an author of its own',
  folder: 'the folder that holds a file as its author',
  'outer-folder': 'the outer folders as authors, and those inside them as works',
  'name-parts': 'the start of a file’s name as its author',
  'name-two-words': 'the first two words of a file’s name as its author',
  'name-last': 'the end of a file’s name as its author',
  metadata: 'the authors that the files’ headers or a table beside them state',
};

/**
 * `readCorpus` as the flags say. It tells of an ambiguous layout, and leaves the problems to the caller. `files`
 * include those that a table of paths led to.
 */
export async function readPaths(
  paths: readonly string[],
  flags: CorpusFlags = {},
  expected: Expected = {},
): Promise<LabelledCorpus & { files: LocalFile[] }> {
  const run = createRun({ progress: progressLine('Reading') });
  const files = inputFiles(paths);
  const given = files.map((file) => ({
    ...file,
    beside(name: string) {
      const listed = file.beside(name);
      if (listed) files.push(listed);
      return listed;
    },
  }));
  const corpus = await readCorpus(given, { ...readingOf(flags), ...expected }, run);
  const { rule, alternative, documents } = corpus;
  // `--labels` is for the candidates: it would relabel them too.
  if (alternative && !expected.holds && documents.length > 0)
    warn(`Taking ${MEANINGS[rule]}. To take ${MEANINGS[alternative]}, add --labels ${alternative}.`);
  return { ...corpus, files };
}

/**
 * The documents in any mix of files, folders and archives. Problems go to standard error; it throws if no text
 * is left. For a test corpus, pass the training `authors`.
 */
export async function loadCorpus(
  paths: readonly string[],
  flags: CorpusFlags = {},
  expected?: Expected,
): Promise<SourcedDocument[]> {
  return documentsOf(await readPaths(paths, flags, expected), paths, flags);
}

/** The second half of `loadCorpus`, for a caller that needs the tables too. */
export function documentsOf(
  corpus: LabelledCorpus,
  paths: readonly string[],
  flags: CorpusFlags,
): SourcedDocument[] {
  const { documents } = reportProblems(corpus, paths);
  if (flags.labels !== 'none' && new Set(documents.map(({ author }) => author)).size > LIMITS.authors)
    throw new Error(
      `${paths.join(', ')}: there are more authors than the limit of ${LIMITS.authors}. Check the labels with "lekhok inspect".`,
    );
  return documents;
}

/** A table's column can be named by its own heading, also where it was read as the author or the work. */
export function fieldHeaded(corpus: LabelledCorpus, heading: string | undefined): string | undefined {
  const tables = heading ? describeTables(corpus) : [];
  return (
    (['author', 'work'] as const).find((role) => tables.some((table) => table[role] === heading)) ?? heading
  );
}

/** Texts to attribute: one for each file or table row, in input order, with no author made from a path. */
export function loadTexts(paths: readonly string[], flags: CorpusFlags = {}): Promise<SourcedDocument[]> {
  return loadCorpus(paths, { ...flags, labels: 'none' });
}

/** Warns of each problem. If no text was read, the last of them is the error. */
export function reportProblems(corpus: LabelledCorpus, paths: readonly string[]): LabelledCorpus {
  const { documents, problems } = corpus;
  const error = documents.length === 0 ? problems.findLast(({ refused }) => refused) : undefined;
  problems.filter((problem) => problem !== error).forEach(warnOf);
  if (documents.length > 0) return corpus;
  throw new Error(error ? describe(error) : `${paths.join(', ')}: there is no text to read.`);
}

export function warnOf(problem: Problem): void {
  warn(describe(problem));
}

function describe({ file, notice }: Problem): string {
  return `${file}: ${inEnglish(notice)}`;
}
