import { createRun, type Run } from '../engine/numeric/run.ts';
import { DELIMITERS, READING, type ReadingSettings } from '../options/reading.ts';
import { resolveSettings } from '../options/settings.ts';
import { labelSources, type LabelledCorpus, type LabelOptions } from './readers/label-sources.ts';
import { readSources } from './readers/read-sources.ts';
import type { ChoicesByPath, InputFile, TableShape } from './readers/source.ts';
import { fitsHeader } from './readers/tables/columns.ts';
import { columnsNamedBy } from './readers/tables/named-columns.ts';

/** A browser's file, alone or with its path in the folder that was dropped, or a file that is read on demand. */
export type CorpusFile = File | { path: string; file: Blob; choices?: ChoicesByPath } | InputFile;

export type ReadingOptions = Partial<ReadingSettings> & Pick<LabelOptions, 'authors' | 'holds'>;

/** Reads and labels any mix of files and archives. A file that cannot be read is among the problems. */
export async function readCorpus(
  files: readonly CorpusFile[],
  { authors, holds, ...given }: ReadingOptions = {},
  run: Run = createRun(),
): Promise<LabelledCorpus> {
  const settings = resolveSettings(READING, given);
  const encodingOf = encodingsOf(settings.encoding);
  const inputs = files.map(toInputFile);
  const chosen = new Map(inputs.flatMap(({ choices = [] }) => [...choices]));
  const sources = await readSources(inputs, {
    choicesOf: (path) => ({
      encoding: encodingOf(path),
      isUncut: settings.uncut.split(',').some((place) => place === 'all' || (place && liesIn(path, place))),
      ...chosen.get(path),
    }),
    ...shapeOf(settings),
    progress: run.progress,
  });
  const named = columnsNamedBy(settings);
  return labelSources(sources, {
    rule: settings.labels === 'auto' ? undefined : settings.labels,
    authors,
    holds,
    columns(table, found) {
      const { columns } = chosen.get(table.path) ?? {};
      return columns && fitsHeader(columns, table.header) ? columns : named(table, found);
    },
  });
}

function shapeOf({ headerRow, delimiter, drama }: ReadingSettings): TableShape {
  return {
    drama,
    headerRow: headerRow === 'auto' ? undefined : headerRow === 'none' ? 0 : headerRow,
    delimiter: delimiter === 'auto' ? undefined : DELIMITERS[delimiter],
  };
}

export function toInputFile(given: CorpusFile): InputFile {
  if ('path' in given && 'size' in given && !(given instanceof File)) return given;
  const { file, ...named } =
    'file' in given ? given : { path: given.webkitRelativePath || given.name, file: given };
  return { ...named, size: file.size, bytes: async () => new Uint8Array(await file.arrayBuffer()) };
}

/** In `utf-8,old.txt=windows-1251,Tagore=bijoy`, the last that fits a file or one of its folders holds. */
function encodingsOf(setting: string): (path: string) => string | undefined {
  const choices = setting
    .split(',')
    .filter(Boolean)
    .map((choice) => /^(?:(.*?)\/?=)?([^=]*)$/s.exec(choice)!);
  return (path) => choices.findLast(([, place]) => !place || liesIn(path, place))?.[2].toLowerCase();
}

function liesIn(path: string, place: string): boolean {
  return `/${path}/`.includes(`/${place.replace(/\/$/, '')}/`);
}
