import { readFileSync, statSync } from 'node:fs';
import { decodeModel, encodeModel, type Model } from '../../index.ts';
import { MODEL_FORMAT, hasFormat } from '../../io/files/formats.ts';
import { openOutput } from './output.ts';
import { namingFile } from './system-error.ts';

export function readModel(path: string): Model {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${path}: it is a folder. Name a model file first, as \`lekhok train\` writes it.`);
  return decodeModel(bytesAt(path), path);
}

/** Replaces only a model, which is never an input: a slip such as `--out *.txt` must not cost the user a text. */
export function openModelOutput(path: string): (model: Model) => void {
  const write = openOutput(path, []);
  if (statSync(path, { throwIfNoEntry: false })?.size && !hasFormat(MODEL_FORMAT, bytesAt(path)))
    throw new Error(`${path}: it exists and is not a model, so it is left as it is. Choose another --out.`);
  return (model) => write(encodeModel(model));
}

function bytesAt(path: string): Uint8Array {
  return namingFile(path, () => readFileSync(path));
}
