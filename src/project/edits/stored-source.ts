import { range } from '../../engine/numeric/arrays.ts';
import type { Block, DocumentEntry, FileEntry, Place, Remark } from '../../io/files/catalogue.ts';
import { looksLikeBijoy } from '../../io/readers/encodings.ts';
import { LAYER_NAMES, type Source, type SourceTable } from '../../io/readers/source.ts';
import type { ColumnRoles } from '../../io/readers/tables/columns.ts';
import { layerColumns } from '../../io/readers/tables/rows.ts';
import { notice, type Notice } from '../../notice.ts';
import { itemsIn, placeIn } from '../blocks.ts';
import { loadBlocks } from '../corpus.ts';
import type { Draft } from './draft.ts';

/** Of what was cut from a table, which every step's catalogue holds again. */
const EXCERPT_CHARACTERS = 1000;

type StoredSource = Omit<FileEntry, 'id' | 'drop' | 'problems' | 'seen'>;

/** Puts a file's texts into the draft's blocks, and gives what a catalogue keeps of it. */
export function storeSource(
  { texts, toRemark }: Pick<Draft, 'texts' | 'toRemark'>,
  source: Source,
): StoredSource {
  const { path, encoding, guessedWords } = source;
  const contents = (content: FileEntry['content'], items: string[]): StoredSource => ({
    path,
    encoding,
    guessedWords,
    isAttachment: source.isAttachment,
    drama: source.kind === 'refused' ? undefined : source.drama,
    mayBeBijoy: looksLikeBijoy(items.slice(0, 20).join(' ')),
    warnings: source.warnings.map(toRemark),
    content,
    spans: texts.add(items),
  });
  if (source.kind === 'refused') return contents({ kind: 'refused', reason: toRemark(source.reason) }, []);
  if (source.kind === 'text') {
    const { text, about, cuts } = source;
    const reasons = cuts.map(({ reason }) => toRemark(reason));
    const layers = source.layers && LAYER_NAMES.filter((name) => source.layers![name]);
    const items = [
      text,
      ...cuts.map((cut) => cut.text),
      ...(layers ?? []).map((name) => source.layers![name]!),
    ];
    return contents({ kind: 'text', about, cuts: reasons, layers }, items);
  }
  const { header, about, headerRow, delimiter, isMessages, cutting, marked } = source;
  const cuts = source.cuts?.map(({ reason, text }) => ({
    reason: toRemark(reason),
    text: text.slice(0, EXCERPT_CHARACTERS),
  }));
  const table = { header, about, headerRow, delimiter, cuts, isMessages, cutting, removedRows: [] };
  return { ...contents({ kind: 'table', ...table }, cellsOf(source)), marked: marked && texts.add(marked) };
}

export function cellsOf({ header, rows }: SourceTable): string[] {
  return rows.flatMap((row) => header.map((_, column) => row[column] ?? ''));
}

/** As much of the files as labelling needs. */
export async function loadSources(projectId: string, files: readonly FileEntry[]): Promise<Source[]> {
  const blocks = await loadBlocks(
    projectId,
    files.flatMap(({ spans }) => spans),
  );
  return files.map((file) => sourceOf(file, blocks));
}

/** Where the text of a prose file is, or of a row of a table. */
export function placeOfText({ content, spans }: FileEntry, row = 0, column = 0): Place {
  return placeIn(spans, content.kind === 'table' ? row * content.header.length + column : 0);
}

export function placesOfLayers(
  file: FileEntry,
  row?: number,
  columns?: ColumnRoles,
): DocumentEntry['layers'] {
  const { content, spans } = file;
  const places =
    content.kind === 'table'
      ? layerColumns(content.header, columns!).map(([name, column]) => [name, placeOfText(file, row, column)])
      : content.kind === 'text' &&
        content.layers?.map((name, i) => [name, placeIn(spans, 1 + content.cuts.length + i)]);
  return places && places.length > 0 ? Object.fromEntries(places) : undefined;
}

function sourceOf({ path, content, spans, isAttachment }: FileEntry, blocks: Map<string, Block>): Source {
  const file = { path, isAttachment, warnings: [] };
  if (content.kind === 'refused') return { ...file, ...content, reason: toNotice(content.reason) };
  const items = itemsIn(blocks, spans) as string[];
  if (content.kind === 'text') return { ...file, ...content, text: items[0], cuts: [], layers: undefined };
  const { length } = content.header;
  const rows = range(items.length / length || 0).map((row) => items.slice(row * length, (row + 1) * length));
  return { ...file, ...content, rows, cuts: [] };
}

function toNotice({ wording, values }: Remark): Notice {
  return notice(wording.en, values);
}
