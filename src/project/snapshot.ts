import { spansOf, type Block, type FileEntry } from '../io/files/catalogue.ts';
import { RESULT_INFO } from '../io/files/descriptions.ts';
import type { Snapshot } from '../io/files/project-file.ts';
import { blocksOf, summarise } from './catalogue.ts';
import { blocksIn, catalogueIn } from './corpus.ts';
import { PARTS, checked, keysOf, read, write } from './database.ts';
import { joinPieces, piecesIn, putModelFile } from './models.ts';
import { emptyProject, projectIn } from './projects.ts';

export async function takeSnapshot(id: string): Promise<Snapshot> {
  const stored = await read(['projects', ...PARTS], async (tx) => {
    const project = await projectIn(tx, id);
    const catalogue = await catalogueIn(tx, project);
    const blocks = await blocksIn(tx, id, catalogue.files.flatMap(spansOf));
    const models = await Promise.all(
      project.models.map(async (info) => ({
        info,
        pieces: await piecesIn(tx, id, info.method),
      })),
    );
    const values = await tx.objectStore('resultValues').getAll(keysOf(id));
    const infos = await tx.objectStore('results').getAll(keysOf(id));
    const results = infos.map((info, i) => ({ info: checked(RESULT_INFO, info), value: values[i] }));
    const { name, settings, nextId } = project;
    return { name, settings, nextId, catalogue, blocks: [...blocks], models, results };
  });
  const models = stored.models.map(async ({ info, pieces }) => ({
    info,
    bytes: await joinPieces(pieces),
  }));
  return { ...stored, models: await Promise.all(models) };
}

/** Stores it as a new project, whole or not at all, and gives that project's id. */
export async function restoreSnapshot(snapshot: Snapshot): Promise<string> {
  const { name, settings, nextId, catalogue, blocks, models, results } = snapshot;
  const project = { ...emptyProject(name), ...summarise(catalogue), settings, nextId };
  project.models = models.map(({ info }) => info);
  project.present.blocks = blocksOf(catalogue);
  const { id } = project;
  await write(['projects', ...PARTS], (tx) =>
    Promise.all([
      tx.objectStore('projects').add(project),
      tx.objectStore('catalogues').add(catalogue, [id, project.present.id]),
      ...blocks.map(([key, block]) => tx.objectStore('blocks').add(block, [id, key])),
      ...models.map(({ info, bytes }) => putModelFile(tx, id, info.method, bytes)),
      ...results.map(({ info }) => tx.objectStore('results').add(info, [id, info.id])),
      ...results.map(({ info, value }) => tx.objectStore('resultValues').add(value, [id, info.id])),
    ]),
  );
  return id;
}

/**
 * Fit to give to someone else. What the user removed still lies in the blocks of what they kept, in the
 * original of a table, and in older models.
 */
export function withoutRemoved(snapshot: Snapshot): Snapshot {
  const files = snapshot.catalogue.files.map((file) =>
    file.content.kind === 'table' && file.content.removedRows.length > 0
      ? { ...file, original: undefined, content: { ...file.content, cuts: undefined } }
      : file,
  );
  const stored = new Map(snapshot.blocks);
  const kept = new Map<string, Block>();
  for (const file of files) {
    const isRemoved = removedItemsOf(file);
    let item = 0;
    for (const { block, index, count } of spansOf(file)) {
      const items = stored.get(block)!;
      if (!kept.has(block))
        kept.set(
          block,
          items.map(() => ''),
        );
      for (let i = index; i < index + count; i++) if (!isRemoved(item++)) kept.get(block)![i] = items[i];
    }
  }
  const catalogue = { ...snapshot.catalogue, files };
  const models = snapshot.models.filter(({ info }) => info.revision === catalogue.revision);
  return { ...snapshot, catalogue, blocks: [...kept], models };
}

function removedItemsOf({ content }: FileEntry): (item: number) => boolean {
  if (content.kind !== 'table') return () => false;
  const rows = new Set(content.removedRows);
  return (item) => rows.has(Math.floor(item / content.header.length));
}
