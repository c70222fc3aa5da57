import { range } from '../../engine/numeric/arrays.ts';
import type { Block, Place, Remark } from '../../io/files/catalogue.ts';
import { notice, type Notice } from '../../notice.ts';
import type { Source } from '../../io/readers/source.ts';
import { itemsIn, placeIn } from '../blocks.ts';
import type { FileEntry } from '../catalogue.ts';
import { loadBlocks } from '../corpus.ts';
import type { Draft } from './draft.ts';

type Contents = Pick<FileEntry, 'path' | 'content' | 'spans' | 'encoding' | 'warnings'>;

/** Puts a file's texts into the draft's blocks, and gives what a catalogue keeps of it. */
export function storeSource({ texts, toRemark }: Draft, source: Source): Contents {
  const { path, encoding, warnings } = source;
  const contents = (content: FileEntry['content'], items: string[]): Contents => {
    return { path, encoding, warnings: warnings.map(toRemark), content, spans: texts.add(items) };
  };
  if (source.kind === 'refused') return contents({ kind: 'refused', reason: toRemark(source.reason) }, []);
  if (source.kind === 'text') {
    const cuts = source.cuts.map(({ reason }) => toRemark(reason));
    return contents({ kind: 'text', cuts }, [source.text, ...source.cuts.map(({ text }) => text)]);
  }
  const { header, rows } = source;
  const cells = rows.flatMap((row) => header.map((_, column) => row[column] ?? ''));
  return contents({ kind: 'table', header, removedRows: [] }, cells);
}

/** The files as they were read, for labelling again. */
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

function sourceOf({ path, encoding, content, spans }: FileEntry, blocks: Map<string, Block>): Source {
  const about = { path, encoding, warnings: [] };
  if (content.kind === 'refused') return { ...about, ...content, reason: toNotice(content.reason) };
  const items = itemsIn(blocks, spans) as string[];
  if (content.kind === 'text') {
    const cuts = content.cuts.map((reason, i) => ({ reason: toNotice(reason), text: items[i + 1] }));
    return { ...about, kind: 'text', text: items[0], cuts };
  }
  const { header } = content;
  const rows = range(items.length / header.length || 0).map((row) =>
    items.slice(row * header.length, (row + 1) * header.length),
  );
  return { ...about, kind: 'table', header, rows };
}

function toNotice({ wording, values }: Remark): Notice {
  return notice(wording.en, values);
}
