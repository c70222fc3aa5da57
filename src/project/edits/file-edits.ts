import { authorsOf } from '../../engine/corpus/document.ts';
import { LIMITS } from '../../engine/corpus/limits.ts';
import { stageOf } from '../../engine/numeric/run.ts';
import { toInputFile } from '../../io/read-corpus.ts';
import type { LabelRule } from '../../io/readers/label-paths.ts';
import { cleanLayout } from '../../io/readers/layout.ts';
import { nameOfDrop } from '../../io/readers/paths.ts';
import { readSources } from '../../io/readers/read-sources.ts';
import type { Source } from '../../io/readers/source.ts';
import { UserError } from '../../notice.ts';
import type { FileEntry } from '../catalogue.ts';
import type { ChangeNote } from '../records.ts';
import type { Draft } from './draft.ts';
import { relabel } from './label-edits.ts';
import { labelFiles } from './label-files.ts';
import { storeSource } from './stored-source.ts';

/** A private window of Chromium stores no record over 127 MB. */
const LARGEST_ORIGINAL = 120_000_000;

interface PastedText {
  author: string;
  title: string;
  text: string;
}

export async function addFiles(
  draft: Draft,
  { files }: { files: { path: string; file: Blob }[] },
): Promise<ChangeNote> {
  const sources = await readSources(files.map(toInputFile), {
    keepBytes: true,
    showsGuesses: true,
    progress: stageOf(draft.run, 0, 0.6).progress,
  });
  if (sources.length === 0)
    throw new UserError('There is no text here: the folder is empty, or holds only system files.');
  const name = nameOfDrop(sources.map(({ path }) => path));
  await addSources(draft, name, sources, undefined, stageOf(draft.run, 0.6, 0.9));
  return { kind: 'added', values: { name } };
}

export async function addPastedText(draft: Draft, { pasted }: { pasted: PastedText }): Promise<ChangeNote> {
  const { author, title, text } = pasted;
  if (text.length > LIMITS.pastedCharacters) {
    throw new UserError('A pasted text can have at most {{limit}} characters. Add it as a file.', {
      limit: LIMITS.pastedCharacters,
    });
  }
  const name = title.trim() || `${text.trim().split(/\s+/, 5).join(' ').slice(0, 60)}…`;
  const source: Source = {
    kind: 'text',
    path: `${name.replaceAll('/', '∕')}.txt`,
    text: cleanLayout(text),
    cuts: [],
    warnings: [],
  };
  await addSources(draft, name, [source], 'none');
  relabel(draft, { documents: [draft.documents.at(-1)!.id], label: author });
  // It was labelled by hand, so there is no rule to switch.
  draft.drops = draft.drops.slice(0, -1);
  return { kind: 'added', values: { name } };
}

async function addSources(
  draft: Draft,
  name: string,
  sources: Source[],
  rule: LabelRule | undefined,
  run = draft.run,
): Promise<void> {
  const drop = draft.nextId++;
  const files = sources.map((source): FileEntry => {
    const { bytes } = source;
    // A copy, as storing a view would store all of its buffer.
    const original =
      bytes && bytes.length <= LARGEST_ORIGINAL ? draft.originals.add([bytes.slice()])[0] : undefined;
    return { id: draft.nextId++, drop, original, problems: [], seen: false, ...storeSource(draft, source) };
  });
  const candidates = authorsOf(draft.documents).length;
  const choice = await labelFiles(draft, { files, sources, rule, isAffected: () => true }, run);
  // `letter.txt`, added to a line-up, is as likely the text in question as one more candidate.
  if (choice.rule === 'file' && candidates >= 2 && authorsOf(draft.documents).length > candidates)
    choice.alternative ??= 'none';
  draft.drops = [...draft.drops, { id: drop, name, ...choice }];
}
