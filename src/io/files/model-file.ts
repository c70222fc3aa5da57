import type { Model } from '../../engine/attribution/model.ts';
import { UserError } from '../../notice.ts';
import { damaged, pack, unpack } from './container.ts';
import { MODEL_FORMAT, hasFormat, versionOf } from './formats.ts';
import { parseModel } from './model-schema.ts';
import { fromVersion1, type ModelV1 } from './model-v1.ts';
import { fromVersion2, type ModelV2 } from './model-v2.ts';

export function encodeModel(model: Model): Uint8Array<ArrayBuffer> {
  return pack(MODEL_FORMAT, model);
}

/** As the browser keeps it: several times the size, and far quicker to write and to read. */
export function encodeUncompressed(model: Model): Uint8Array<ArrayBuffer> {
  return pack({ ...MODEL_FORMAT, inPlanes: false }, model);
}

/** The file to hand out. That of an earlier version stays as it is. */
export function compressModelFile(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  return versionOf(bytes) < MODEL_FORMAT.version
    ? bytes
    : pack(MODEL_FORMAT, unpack(MODEL_FORMAT, bytes, 'The model'));
}

/** `file` names the bytes in an error. */
export function decodeModel(bytes: Uint8Array, file = 'The model'): Model {
  if (!hasFormat(MODEL_FORMAT, bytes)) throw new UserError('{{file}} is not a Lekhok model file.', { file });
  let tree = unpack(MODEL_FORMAT, bytes, file);
  try {
    if (versionOf(bytes) < 2) tree = fromVersion1(tree as ModelV1);
    if (versionOf(bytes) < 3) tree = fromVersion2(tree as ModelV2);
    return parseModel(tree);
  } catch (error) {
    throw error instanceof UserError ? error : damaged(file);
  }
}
