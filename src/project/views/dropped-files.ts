// Files that were dropped for one job, seen as a corpus's are. What the user chooses travels with each file.
import { readCorpus } from '../../io/read-corpus.ts';
import type { ChoicesByPath, FileChoices } from '../../io/readers/source.ts';
import type { Notice } from '../../notice.ts';
import type { ReadingSettings } from '../../options/reading.ts';
import { BlockWriter, itemsIn } from '../blocks.ts';
import { otherwiseCut, sharersOfEncoding, type FileEntry } from '../catalogue.ts';
import type { FileChange } from '../edits/change.ts';
import { withOutcomes } from '../edits/label-files.ts';
import { storeSource } from '../edits/stored-source.ts';
import type { ReadFiles } from './previews.ts';

export interface DroppedSet {
  files: { path: string; file: File; choices?: ChoicesByPath }[];
  /** As the job reads them. */
  labels?: ReadingSettings['labels'];
}

let cached: { key: string; read: Promise<ReadFiles> } | undefined;

export function readDropped(dropped: DroppedSet): Promise<ReadFiles> {
  const key = JSON.stringify([
    dropped.labels,
    dropped.files.map(({ path, file, choices = [] }) => [path, file.size, file.lastModified, ...choices]),
  ]);
  if (cached?.key !== key) cached = { key, read: catalogue(dropped) };
  return cached.read;
}

/** By dropped file: its choices once the change is made, or null if it goes. */
export async function choicesAfter(
  dropped: DroppedSet,
  change: FileChange,
): Promise<(ChoicesByPath | undefined | null)[]> {
  const [choice, changed] = choiceOf(await readDropped(dropped), change);
  return dropped.files.map(({ path: own, choices }) => {
    const paths = changed
      .map(({ path }) => path)
      .filter((path) => path === own || path.startsWith(`${own}/`));
    if (paths.length === 0) return choices;
    if (choice.isRemoved && paths[0] === own) return null;
    return new Map([
      ...(choices ?? []),
      ...paths.map((path) => [path, { ...choices?.get(path), ...choice }] as const),
    ]);
  });
}

function choiceOf(read: ReadFiles, change: FileChange): [FileChoices, FileEntry[]] {
  const file = read.files[change.file];
  switch (change.kind) {
    case 'encoding': {
      const { encoding, wholeDrop } = change;
      return [{ encoding }, [file, ...(wholeDrop ? sharersOfEncoding(read, file, encoding) : [])]];
    }
    case 'cutting':
      return [
        { isUncut: change.isUndone },
        change.wholeDrop ? otherwiseCut(read, file, change.isUndone) : [file],
      ];
    case 'drama':
      return [{ drama: change.drama }, read.files.filter(({ drama }) => drama)];
    case 'shape':
      return [change.shape, [file]];
    case 'columns':
      return [{ columns: change.columns }, [file]];
    case 'remove-file':
      return [{ isRemoved: true }, [file]];
  }
}

async function catalogue({ files, labels = 'auto' }: DroppedSet): Promise<ReadFiles> {
  const corpus = await readCorpus(files, { labels });
  const chosen = new Map(files.flatMap(({ choices = [] }) => [...choices]));
  const store = {
    texts: new BlockWriter(),
    toRemark: ({ template, values }: Notice) => ({ wording: { en: template }, values }),
  };
  // Each can be read again, from the file itself.
  const [original] = store.texts.add(['']);
  const entries = corpus.sources.map((source, id): FileEntry => ({
    // The warnings are among the corpus's problems.
    ...storeSource(store, { ...source, warnings: [] }),
    id,
    drop: 0,
    original,
    shape: chosen.get(source.path),
    problems: [],
    seen: false,
  }));
  return {
    files: withOutcomes(store, entries, corpus),
    documents: corpus.documents.map(({ source }) => ({ file: source })),
    textsAt: async (spans) => itemsIn(store.texts.blocks, spans) as string[],
  };
}
