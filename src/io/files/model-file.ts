import type { Model } from '../../engine/attribution/model.ts';
import { UserError } from '../../notice.ts';
import { damaged, pack, unpack } from './container.ts';
import { MODEL_FORMAT, hasFormat } from './formats.ts';

export function encodeModel(model: Model): Uint8Array<ArrayBuffer> {
  return pack(MODEL_FORMAT, model);
}

/** `file` names the bytes in an error. */
export function decodeModel(bytes: Uint8Array, file = 'The model'): Model {
  if (!hasFormat(MODEL_FORMAT, bytes)) throw new UserError('{{file}} is not a Lekhok model file.', { file });
  const model = unpack(MODEL_FORMAT, bytes, file) as Partial<Model> | null;
  const isModel =
    Array.isArray(model?.authors) &&
    [model.method, model.forms, ...model.authors].every((part) => typeof part === 'string') &&
    [model.settings, model.parameters, model.calibration, model.knownWords].every(Boolean);
  if (!isModel) throw damaged(file);
  return model as Model;
}
