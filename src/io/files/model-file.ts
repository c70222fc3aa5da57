import type { Model } from '../../engine/attribution/model.ts';
import { UserError } from '../../notice.ts';
import { damaged, pack, unpack, versionOf } from './container.ts';
import { MODEL_FORMAT, hasFormat } from './formats.ts';
import { upgradeModel, type ModelV1 } from './model-v1.ts';

export function encodeModel(model: Model): Uint8Array<ArrayBuffer> {
  return pack(MODEL_FORMAT, model);
}

/** `file` names the bytes in an error. */
export function decodeModel(bytes: Uint8Array, file = 'The model'): Model {
  if (!hasFormat(MODEL_FORMAT, bytes)) throw new UserError('{{file}} is not a Lekhok model file.', { file });
  const stored = unpack(MODEL_FORMAT, bytes, file) as Partial<Model & ModelV1> | null;
  const isModel =
    Array.isArray(stored?.authors) &&
    [stored.method, stored.forms, ...stored.authors].every((part) => typeof part === 'string') &&
    [stored.settings, stored.parts ?? stored.parameters, stored.calibration, stored.knownWords].every(
      Boolean,
    );
  if (!isModel) throw damaged(file);
  return versionOf(bytes) === 1 ? upgradeModel(stored as ModelV1) : (stored as Model);
}
