import type { Model } from '../../engine/attribution/model.ts';
import { UserError } from '../../notice.ts';
import { damaged, pack, unpack } from './container.ts';
import { MODEL_FORMAT, hasFormat, versionOf } from './formats.ts';
import { parseModel } from './model-schema.ts';
import { upgradeModel, type ModelV1 } from './model-v1.ts';

export function encodeModel(model: Model): Uint8Array<ArrayBuffer> {
  return pack(MODEL_FORMAT, model);
}

/** `file` names the bytes in an error. */
export function decodeModel(bytes: Uint8Array, file = 'The model'): Model {
  if (!hasFormat(MODEL_FORMAT, bytes)) throw new UserError('{{file}} is not a Lekhok model file.', { file });
  const tree = unpack(MODEL_FORMAT, bytes, file);
  try {
    return parseModel(versionOf(bytes) === 1 ? upgradeModel(tree as ModelV1) : tree);
  } catch (error) {
    throw error instanceof UserError ? error : damaged(file);
  }
}
