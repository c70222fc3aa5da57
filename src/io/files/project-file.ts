import * as v from 'valibot';
import { UserError } from '../../notice.ts';
import type { Block, Place } from '../../project/blocks.ts';
import { spansOf } from '../../project/catalogue.ts';
import { damaged, pack, unpack } from './container.ts';
import { PROJECT_FORMAT, hasFormat } from './formats.ts';
import { decodeModel } from './model-file.ts';
import type { Snapshot } from '../../project/snapshot.ts';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const bytes = v.instance(Uint8Array);
const notice = v.object({
  template: v.string(),
  values: v.record(v.string(), v.union([v.string(), v.number()])),
});
const place = { block: v.string(), index: whole };
const span = v.object({ ...place, count: whole });

const file = v.object({
  id: whole,
  drop: whole,
  path: v.string(),
  content: v.variant('kind', [
    v.object({ kind: v.literal('text'), cuts: v.array(notice) }),
    v.object({ kind: v.literal('table'), header: v.array(v.string()), removedRows: v.array(whole) }),
    v.object({ kind: v.literal('refused'), reason: notice }),
  ]),
  spans: v.array(span),
  original: v.optional(span),
  warnings: v.array(notice),
  problems: v.array(v.object({ notice })),
});

const labels = { name: v.string(), author: v.nullable(v.string()), work: v.string() };
const model = { id: v.string(), method: v.string(), settings: v.object({}), authors: v.array(v.string()) };

/** What the screens rely on. A file that passed its checksum can still have been written by another program. */
const stored = v.object({
  name: v.string(),
  settings: v.object({}),
  nextId: whole,
  catalogue: v.object({
    revision: v.string(),
    drops: v.array(v.object({ id: whole, name: v.string(), rule: v.string() })),
    files: v.array(file),
    exclusions: v.record(v.string(), v.boolean()),
    documents: v.array(v.object({ id: whole, file: whole, words: whole, ...labels, ...place })),
  }),
  blocks: v.array(v.tuple([v.string(), bytes])),
  models: v.array(v.object({ info: v.object(model), bytes })),
  results: v.array(v.object({ info: v.object({ id: v.string(), kind: v.string(), name: v.string() }) })),
});

/** Each block is packed by itself, since all the texts together can be more than one string can hold. */
export function encodeProject(snapshot: Snapshot): Uint8Array<ArrayBuffer> {
  const blocks = snapshot.blocks.map(([id, block]) => [id, pack(PROJECT_FORMAT, block)]);
  return pack(PROJECT_FORMAT, { ...snapshot, blocks });
}

/** `file` names the bytes in an error. */
export function decodeProject(bytes: Uint8Array, file: string): Snapshot {
  if (!hasFormat(PROJECT_FORMAT, bytes))
    throw new UserError('{{file}} is neither a Lekhok project nor a Lekhok model.', { file });
  const contents = unpack(PROJECT_FORMAT, bytes, file);
  if (!v.is(stored, contents)) throw damaged(file);
  const blocks = contents.blocks.map(([id, packed]) => [id, unpack(PROJECT_FORMAT, packed, file)]);
  const snapshot = { ...contents, blocks } as Snapshot;
  if (!holdsAllItsTexts(snapshot)) throw damaged(file);
  for (const model of snapshot.models) decodeModel(model.bytes, file);
  return snapshot;
}

function holdsAllItsTexts({ catalogue, blocks }: Snapshot): boolean {
  const byId = new Map<string, Block | null>(blocks);
  const itemAt = ({ block, index }: Place): unknown => byId.get(block)?.[index];
  const fileIds = new Set(catalogue.files.map(({ id }) => id));
  return (
    catalogue.documents.every((entry) => typeof itemAt(entry) === 'string' && fileIds.has(entry.file)) &&
    catalogue.files
      .flatMap(spansOf)
      .every(({ block, index, count }) => itemAt({ block, index: index + count - 1 }) !== undefined)
  );
}
