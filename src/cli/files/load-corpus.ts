import { LIMITS } from '../../engine/corpus/limits.ts';
import { UserError, inEnglish } from '../../notice.ts';
import type { LabelRule } from '../../io/readers/label-paths.ts';
import { labelSources, type Corpus, type SourcedDocument } from '../../io/readers/label-sources.ts';
import { readSources } from '../../io/readers/read-sources.ts';
import type { Problem, Source, Table } from '../../io/readers/source.ts';
import type { Columns } from '../../io/readers/tables/columns.ts';
import type { CorpusFlags } from '../flags/corpus.ts';
import { inputFiles } from './input-files.ts';
import { progressLine, warn } from '../terminal.ts';

const MEANINGS: Partial<Record<LabelRule, string>> = {
  file: 'each file as an author of its own',
  folder: 'the folder that holds a file as its author',
  'outer-folder': 'the outer folders as authors, and those inside them as works',
};

/**
 * The documents in any mix of files, folders and archives. Problems go to standard error; it throws if no text
 * is left. For a test corpus, pass the training `authors`.
 */
export async function loadCorpus(
  paths: readonly string[],
  flags: CorpusFlags = {},
  authors?: readonly string[],
): Promise<SourcedDocument[]> {
  const { documents, problems } = labelCorpus(await loadSources(paths, flags), flags, authors);
  if (documents.length === 0) {
    const last = problems.pop();
    problems.forEach(warnOf);
    throw new Error(last ? describe(last) : `${paths.join(', ')}: there is no text to read.`);
  }
  problems.forEach(warnOf);
  if (flags.labels !== 'none' && new Set(documents.map(({ author }) => author)).size > LIMITS.authors)
    throw new Error(
      `${paths.join(', ')}: there are more authors than the limit of ${LIMITS.authors}. Check the labels with "lekhok inspect".`,
    );
  return documents;
}

/** Texts to attribute: one for each file or table row, in input order, with no author made from a path. */
export function loadTexts(paths: readonly string[], flags: CorpusFlags = {}): Promise<SourcedDocument[]> {
  return loadCorpus(paths, { ...flags, labels: 'none' });
}

/** Every file as read, by path, without labels. Prints nothing. */
export function loadSources(paths: readonly string[], { encoding }: CorpusFlags = {}): Promise<Source[]> {
  return readSources(inputFiles(paths), {
    encodingOf: encodingsOf(encoding),
    progress: progressLine('Reading'),
  });
}

/** Labels as the flags say, and tells of an ambiguous layout. */
export function labelCorpus(sources: Source[], flags: CorpusFlags, authors?: readonly string[]): Corpus {
  const columns = (table: Table, found: Columns): Columns | undefined => columnsOf(flags, table, found);
  const corpus = labelSources(sources, { rule: flags.labels, columns, authors });
  const { rule, alternative, documents } = corpus;
  if (alternative && documents.length > 0)
    warn(`Taking ${MEANINGS[rule]}. To take ${MEANINGS[alternative]}, add --labels ${alternative}.`);
  return corpus;
}

export function warnOf(problem: Problem): void {
  warn(describe(problem));
}

function describe({ file, notice }: Problem): string {
  return `${file}: ${inEnglish(notice)}`;
}

/** In `utf-8,old.txt=windows-1251,Tagore=bijoy`, the last that fits a file or one of its folders holds. */
function encodingsOf(flag = ''): (path: string) => string | undefined {
  const choices = flag
    .split(',')
    .filter(Boolean)
    .map((choice) => /^(?:(.*?)\/?=)?([^=]*)$/s.exec(choice)!);
  return (path) =>
    choices.findLast(([, place]) => !place || `/${path}/`.includes(`/${place}/`))?.[2].toLowerCase();
}

function columnsOf(flags: CorpusFlags, { header }: Table, found: Columns): Columns | undefined {
  const { textColumn, authorColumn, workColumn } = flags;
  if ((textColumn ?? authorColumn ?? workColumn) === undefined) return undefined;
  const indexOf = (column: string): number => {
    const named = header.findIndex((name) => name.toLowerCase() === column.toLowerCase());
    if (named >= 0) return named;
    if (header[Number(column) - 1] !== undefined) return Number(column) - 1;
    throw new UserError('It has no column “{{column}}”. Its columns are: {{columns}}.', {
      column,
      columns: header.join(', '),
    });
  };
  const optional = (column: string | undefined, otherwise: number | null): number | null =>
    column === undefined ? otherwise : column === 'none' ? null : indexOf(column);
  return {
    text: textColumn === undefined ? found.text : indexOf(textColumn),
    // Texts to attribute need no author column, even if the corpus beside them does.
    author: flags.labels === 'none' ? null : optional(authorColumn, found.author),
    work: optional(workColumn, found.work),
  };
}
