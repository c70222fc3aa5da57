import { groupBy } from '../../engine/numeric/arrays.ts';
import type { Catalogue, FileEntry } from '../../io/files/catalogue.ts';
import { shareCut } from '../../io/readers/messages/cutting.ts';
import { cuttingOf } from '../catalogue.ts';

const LISTED_FILES = 3;
const LISTED_TABLES = 8;

/** The first few of some files. */
export interface FileGroup {
  count: number;
  files: Pick<FileEntry, 'id' | 'path' | 'guessedWords'>[];
}

/** What the readers decided, which the user should see without asking. */
export interface Readings {
  /** By encoding, until the user dismisses them. */
  guesses: (FileGroup & { encoding: string })[];
  /** Tables whose columns have the same headings are one group. Newest first. */
  tables: (FileGroup & { text: string; author: string | null; work: string | null })[];
  setAside: FileGroup;
  /** The files from whose messages something is cut, and the share of their words, in per cent. */
  cut: FileGroup & { share: number };
}

export function summariseReadings({ files }: Catalogue): Readings {
  const guessed = files.filter(({ guessedWords }) => guessedWords !== undefined);
  const tables = files.toReversed().flatMap((file) => {
    if (file.content.kind !== 'table' || !file.content.columns || file.content.about || file.setAside)
      return [];
    const { header, columns } = file.content;
    const headingOf = (column: number | null): string | null => (column === null ? null : header[column]);
    return {
      file,
      roles: { text: header[columns.text], author: headingOf(columns.author), work: headingOf(columns.work) },
    };
  });
  const cut = files.filter((file) => cuttingOf(file)?.isUndone === false && !file.setAside);
  const alike = [...groupBy(tables, ({ roles }) => JSON.stringify(roles)).values()].slice(0, LISTED_TABLES);
  return {
    guesses: Array.from(
      groupBy(guessed, ({ encoding }) => encoding!),
      ([encoding, own]) => ({ encoding, ...toGroup(own) }),
    ),
    tables: alike.map((own) => ({ ...own[0].roles, ...toGroup(own.map(({ file }) => file)) })),
    cut: { ...toGroup(cut), share: shareCut(cut.map((file) => cuttingOf(file)!)) },
    setAside: toGroup(files.filter(({ setAside }) => setAside)),
  };
}

function toGroup(files: FileEntry[]): FileGroup {
  const listed = files
    .slice(0, LISTED_FILES)
    .map(({ id, path, guessedWords }) => ({ id, path, guessedWords }));
  return { count: files.length, files: listed };
}
