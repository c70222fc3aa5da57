import { sum } from '../engine/numeric/arrays.ts';
import { spansOf, type Catalogue, type FileEntry, type Remark } from '../io/files/catalogue.ts';
import { BIJOY } from '../io/readers/encodings.ts';
import type { Cutting } from '../io/readers/source.ts';
import type { CorpusSummary } from './records.ts';

export type { Catalogue, DocumentEntry, Drop, FileEntry } from '../io/files/catalogue.ts';

export function emptyCatalogue(revision: string): Catalogue {
  return { version: 2, revision, drops: [], files: [], documents: [], exclusions: {}, asTyped: false };
}

export function summarise({ revision, drops, files, documents, asTyped }: Catalogue): CorpusSummary {
  const used = documents.filter(({ leftOut }) => !leftOut);
  return {
    revision,
    title: drops[0]?.name ?? '',
    authors: [
      ...new Set(used.flatMap(({ author, otherWriter }) => (otherWriter ? [] : (author ?? [])))),
    ].sort(),
    files: files.length,
    documents: used.length,
    unknown: used.filter(({ author }) => author === null).length,
    words: sum(used.map(({ words }) => words)),
    asTyped,
  };
}

export function blocksOf({ files }: Catalogue): string[] {
  return [...new Set(files.flatMap(spansOf).map(({ block }) => block))];
}

/** All that was said of a file. */
export function remarksOn({ warnings, content, problems, setAside }: FileEntry): Remark[] {
  if (setAside) return [setAside];
  return [...warnings, ...(content.kind === 'refused' ? [content.reason] : problems)];
}

/** The files added with `file` that may be in its encoding too. One that reads as Unicode never is. */
export function sharersOfEncoding(
  { files }: Pick<Catalogue, 'files'>,
  file: FileEntry,
  encoding: string,
): FileEntry[] {
  const isInDoubt = (other: FileEntry): boolean =>
    other.content.kind === 'refused' ||
    other.guessedWords !== undefined ||
    !other.encoding!.startsWith('utf-') ||
    (other.mayBeBijoy && encoding === BIJOY);
  return files.filter(
    (other) =>
      other.drop === file.drop &&
      other.id !== file.id &&
      other.original &&
      other.encoding &&
      isInDoubt(other),
  );
}

export function cuttingOf({ content }: FileEntry): Cutting | undefined {
  return content.kind === 'table' ? content.cutting : undefined;
}

/** The files added with `file` whose messages are not as `isUndone` says. */
export function otherwiseCut(
  { files }: Pick<Catalogue, 'files'>,
  file: FileEntry,
  isUndone: boolean,
): FileEntry[] {
  return files.filter((other) => other.drop === file.drop && cuttingOf(other)?.isUndone === !isUndone);
}

/** Whether its path labels it, as it does the parts of a play. */
export function isProse({ content }: FileEntry): boolean {
  return content.kind === 'text' || (content.kind === 'table' && content.about !== undefined);
}
