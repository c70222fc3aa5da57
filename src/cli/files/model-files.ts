import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type { Model } from '../../engine/attribution/model.ts';
import { MODEL_FORMAT, hasFormat } from '../../io/files/formats.ts';
import { decodeModel, encodeModel } from '../../io/files/model-file.ts';

export function readModel(path: string): Model {
  return decodeModel(
    naming(path, () => readFileSync(path)),
    path,
  );
}

/** A slip such as `--out *.txt` must not cost the user a text. */
export function checkModelTarget(path: string): void {
  if (!existsSync(path) || statSync(path).size === 0) return;
  if (
    !hasFormat(
      MODEL_FORMAT,
      naming(path, () => readFileSync(path)),
    )
  ) {
    throw new Error(`${path}: it exists and is not a model, so it is left as it is. Choose another --out.`);
  }
}

/** An earlier model at `path` is replaced only once its successor is whole. */
export function writeModel(path: string, model: Model): void {
  const bytes = encodeModel(model);
  if (existsSync(path) && !statSync(path).isFile()) return naming(path, () => writeFileSync(path, bytes));
  const draft = `${path}.${process.pid}.part`;
  try {
    naming(path, () => writeFileSync(draft, bytes));
    naming(path, () => renameSync(draft, path));
  } finally {
    rmSync(draft, { force: true });
  }
}

function naming<T>(path: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}
