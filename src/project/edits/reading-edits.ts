// Other ways to read files that the project already holds.
import { sum } from '../../engine/numeric/arrays.ts';
import type { FileEntry } from '../../io/files/catalogue.ts';
import type { LabelRule } from '../../io/readers/label-paths.ts';
import { cutMessages, withCutting } from '../../io/readers/messages/cutting.ts';
import { readSource } from '../../io/readers/read-source.ts';
import type { Source, TableShape } from '../../io/readers/source.ts';
import { fitsHeader, type ColumnRoles } from '../../io/readers/tables/columns.ts';
import { UserError } from '../../notice.ts';
import type { Drama } from '../../options/reading.ts';
import { itemsIn } from '../blocks.ts';
import { cuttingOf, isProse, otherwiseCut, sharersOfEncoding } from '../catalogue.ts';
import { loadBlocks } from '../corpus.ts';
import type { ChangeNote } from '../records.ts';
import { fileIn, type Draft } from './draft.ts';
import { labelFiles } from './label-files.ts';
import { withoutRenaming } from './labels.ts';
import { cellsOf, loadSources, storeSource } from './stored-source.ts';

type OfFile<Choice> = { file: number } & Choice;

export async function chooseRule(
  draft: Draft,
  { drop: id, rule }: { drop: number; rule: LabelRule },
): Promise<ChangeNote> {
  const files = draft.files.filter(({ drop }) => drop === id);
  const sources = await loadSources(draft.projectId, files);
  await labelFiles(draft, { files, sources, rule, isAffected: isProse });
  draft.drops = draft.drops.map((drop) => (drop.id === id ? { id, name: drop.name, rule } : drop));
  return { kind: 'rule-chosen' };
}

export async function chooseColumns(
  draft: Draft,
  { file: id, columns }: OfFile<{ columns: ColumnRoles }>,
): Promise<ChangeNote> {
  const file = fileIn(draft, id);
  const { content } = file;
  if (content.kind === 'table') {
    if (content.columns?.author !== columns.author) {
      draft.documents = draft.documents.map((entry) =>
        entry.file === id ? { ...entry, edits: withoutRenaming(entry.edits) } : entry,
      );
    }
    await replaceFiles(draft, [{ file: { ...file, content: { ...content, columns, areChosen: true } } }]);
  }
  return { kind: 'columns-chosen', values: { file: file.path } };
}

/** With `wholeDrop`, also for those files added with it that may be in the same encoding. */
export async function chooseEncoding(
  draft: Draft,
  { file: id, encoding, wholeDrop }: OfFile<{ encoding: string; wholeDrop: boolean }>,
): Promise<ChangeNote> {
  const file = fileIn(draft, id);
  const files = [file, ...(wholeDrop ? sharersOfEncoding(draft, file, encoding) : [])];
  await replaceFiles(
    draft,
    await readAgain(
      draft,
      files.map((other) => ({ ...other, encoding })),
    ),
  );
  return { kind: 'encoding-chosen', values: { file: file.path } };
}

export async function chooseShape(
  draft: Draft,
  { file: id, shape }: OfFile<{ shape: TableShape }>,
): Promise<ChangeNote> {
  const file = fileIn(draft, id);
  const [read] = await readAgain(draft, [{ ...file, shape }]);
  // The encoding is as much a guess as it was.
  read.file.guessedWords = file.guessedWords;
  await replaceFiles(draft, [read]);
  return { kind: 'shape-chosen', values: { file: file.path } };
}

/** For all the plays that were added together, which are to be compared. Their documents are made anew. */
export async function chooseDrama(
  draft: Draft,
  { file: id, drama }: OfFile<{ drama: Drama }>,
): Promise<ChangeNote> {
  const { drop } = fileIn(draft, id);
  const plays = draft.files.filter((file) => file.drop === drop && file.drama && file.original);
  const read = await readAgain(
    draft,
    plays.map((play) => ({ ...play, drama })),
  );
  const ids = new Set(plays.map(({ id }) => id));
  draft.documents = draft.documents.filter(({ file, row }) => !ids.has(file) || row === undefined);
  await replaceFiles(draft, read);
  return { kind: 'drama-chosen' };
}

/** Gives a file's messages whole, or cuts them again. With `wholeDrop`, those of the files added with it. */
export async function chooseCutting(
  draft: Draft,
  { file: id, isUndone, wholeDrop }: OfFile<{ isUndone: boolean; wholeDrop?: boolean }>,
): Promise<ChangeNote> {
  const chosen = fileIn(draft, id);
  const files = wholeDrop ? otherwiseCut(draft, chosen, isUndone) : [chosen];
  const sources = await loadSources(draft.projectId, files);
  const blocks = await loadBlocks(
    draft.projectId,
    files.flatMap(({ marked = [] }) => marked),
  );
  const replacements = files.flatMap(({ content, ...file }, i) => {
    const stored = sources[i];
    if (stored.kind !== 'table' || content.kind !== 'table') return [];
    const source = withCutting(
      { ...stored, marked: itemsIn(blocks, file.marked ?? []) as string[] },
      isUndone,
    );
    const spans = draft.texts.add(cellsOf(source));
    return { file: { ...file, spans, content: { ...content, cutting: source.cutting } }, source };
  });
  if (replacements.length > 0) await replaceFiles(draft, replacements);
  return { kind: isUndone ? 'kept-whole' : 'cut-again', values: { count: replacements.length } };
}

interface Replacement {
  file: FileEntry;
  /** If it has been read again, and so is not stored yet. */
  source?: Source;
}

/** Of one drop. A file that was set aside speaks for the texts beside it, so those are labelled again too. */
async function replaceFiles(draft: Draft, replacements: Replacement[]): Promise<void> {
  const byId = new Map(replacements.map((replacement) => [replacement.file.id, replacement]));
  const { drop } = replacements[0].file;
  const stored = draft.files.filter((file) => file.drop === drop);
  const sources = await loadSources(draft.projectId, stored);
  const describesOthers = replacements.some(({ file }) => file.setAside);
  await labelFiles(draft, {
    files: stored.map((file) => byId.get(file.id)?.file ?? file),
    sources: stored.map(({ id }, i) => byId.get(id)?.source ?? sources[i]),
    rule: draft.drops.find(({ id }) => id === drop)?.rule,
    isAffected: (file) => byId.has(file.id) || (describesOthers && isProse(file)),
    // A path says the same in any encoding.
    keepsLabels: ({ content }) => !describesOthers && content.kind === 'text' && !content.about,
  });
}

/** From their bytes, in the encoding and shape that each entry names. */
async function readAgain(draft: Draft, files: FileEntry[]): Promise<Replacement[]> {
  const originals = await loadBlocks(
    draft.projectId,
    files.map(({ original }) => original!),
  );
  const sources: Source[] = [];
  for (const before of files) {
    const [bytes] = itemsIn(originals, [before.original!]);
    const source = await readSource(before.path, bytes as Uint8Array, {
      encoding: before.encoding,
      drama: before.drama,
      ...before.shape,
    });
    // Its documents would go, and the user's edits with them.
    if (source.kind === 'refused' && before.content.kind !== 'refused')
      throw new UserError(source.reason.template, source.reason.values);
    sources.push({ ...source, isAttachment: before.isAttachment });
  }
  await cutMessages(sources);
  return files.map((before, i) => {
    const read = sources[i];
    const source = read.kind === 'table' && cuttingOf(before)?.isUndone ? withCutting(read, true) : read;
    const file = { ...before, ...storeSource(draft, source) };
    keepChoices(draft, before, file);
    return { file, source };
  });
}

/** Another header row moves the start of a table, so its rows are matched from the end. */
function keepChoices(draft: Draft, before: FileEntry, after: FileEntry): void {
  const [old, table] = [before.content, after.content];
  if (old.kind !== 'table' || table.kind !== 'table' || after.drama) return;
  const rowsIn = ({ spans }: FileEntry, width: number): number =>
    sum(spans.map(({ count }) => count)) / width;
  const shift = rowsIn(after, table.header.length) - rowsIn(before, old.header.length);
  const fits = !old.columns || fitsHeader(old.columns, table.header);
  if (old.areChosen ? fits : shift === 0 && old.header.length === table.header.length)
    Object.assign(table, { columns: old.columns, areChosen: old.areChosen });
  table.removedRows = old.removedRows.map((row) => row + shift);
  table.dormant = old.dormant?.map((kept) => ({ ...kept, row: kept.row + shift }));
  if (shift !== 0)
    draft.documents = draft.documents.map((entry) =>
      entry.file === before.id ? { ...entry, row: entry.row! + shift } : entry,
    );
}
