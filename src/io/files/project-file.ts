import * as v from 'valibot';
import { UserError } from '../../notice.ts';
import { CATALOGUE_V1 } from './catalogue-v1.ts';
import { BLOCK, CATALOGUE, placesOf, spansOf, type Place } from './catalogue.ts';
import { bytes, whole } from './checks.ts';
import { damaged, pack, unpack } from './container.ts';
import { MODEL_INFO, PROJECT_SETTINGS, RESULT_INFO } from './descriptions.ts';
import { PROJECT_FORMAT, hasFormat, versionOf } from './formats.ts';
import { decodeModel } from './model-file.ts';

/** Each block is packed by itself, since all the texts together can be more than one string can hold. */
const packedBlock = v.pipe(
  bytes,
  v.transform((packed) => unpack(PROJECT_FORMAT, packed, '')),
  BLOCK,
);

const SNAPSHOT = v.object({
  name: v.string(),
  settings: PROJECT_SETTINGS,
  nextId: whole,
  catalogue: CATALOGUE,
  blocks: v.array(v.tuple([v.string(), packedBlock])),
  models: v.array(v.object({ info: MODEL_INFO, bytes })),
  results: v.array(v.object({ info: RESULT_INFO, value: v.unknown() })),
});

const SNAPSHOT_V1 = v.object({ ...SNAPSHOT.entries, catalogue: CATALOGUE_V1 });

/** A whole project as it is now, without its history. */
export type Snapshot = v.InferOutput<typeof SNAPSHOT>;

export function encodeProject(snapshot: Snapshot): Uint8Array<ArrayBuffer> {
  const blocks = snapshot.blocks.map(([id, block]) => [id, pack(PROJECT_FORMAT, block)]);
  return pack(PROJECT_FORMAT, { ...snapshot, blocks });
}

/** `file` names the bytes in an error. One that passes its checksum may still be another program's. */
export function decodeProject(contents: Uint8Array, file: string): Snapshot {
  if (!hasFormat(PROJECT_FORMAT, contents))
    throw new UserError('{{file}} is neither a Lekhok project nor a Lekhok model.', { file });
  const stored = unpack(PROJECT_FORMAT, contents, file);
  let snapshot: Snapshot;
  try {
    snapshot = v.parse(versionOf(contents) === 1 ? SNAPSHOT_V1 : SNAPSHOT, stored, { abortEarly: true });
  } catch {
    throw damaged(file);
  }
  if (!holdsAllItsTexts(snapshot)) throw damaged(file);
  for (const model of snapshot.models) decodeModel(model.bytes, file);
  return snapshot;
}

function holdsAllItsTexts({ catalogue, blocks }: Snapshot): boolean {
  const byId = new Map(blocks);
  const itemAt = ({ block, index }: Place): unknown => byId.get(block)?.[index];
  const fileIds = new Set(catalogue.files.map(({ id }) => id));
  return (
    catalogue.documents.every(
      (entry) =>
        placesOf(entry).every((place) => typeof itemAt(place) === 'string') && fileIds.has(entry.file),
    ) &&
    catalogue.files
      .flatMap(spansOf)
      .every(({ block, index, count }) => itemAt({ block, index: index + count - 1 }) !== undefined)
  );
}
