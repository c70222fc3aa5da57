import type { Model } from '../engine/attribution/model.ts';
import { decodeModel, encodeUncompressed } from '../io/files/model-file.ts';
import { UserError } from '../notice.ts';
import { keysOf, read, write, type ReadTransaction, type WriteTransaction } from './database.ts';
import { projectIn } from './projects.ts';
import { newId, type ModelInfo } from './records.ts';

/** A private window of Chromium stores no record over 127 MB, and one of Safari stores no Blob. */
const PIECE_BYTES = 64_000_000;

/** Replaces the project's model of that method in one step, unless the corpus has moved on from `revision`. */
export function saveModel(projectId: string, revision: string, model: Model, quick = false): Promise<void> {
  const { method } = model;
  const bytes = encodeUncompressed(model);
  return write(['projects', 'models'], async (tx) => {
    const project = await projectIn(tx, projectId);
    if (project.revision !== revision) return;
    const others = project.models.filter((info) => info.method !== method);
    const models = [...others, infoOf(model, revision, quick)];
    await putModelFile(tx, projectId, method, bytes);
    await tx.objectStore('projects').put({ ...project, models });
  });
}

export function infoOf(
  { method, settings, authors, openSet }: Model,
  revision: string,
  quick = false,
): ModelInfo {
  return { id: newId(), method, settings, authors, revision, quick, weighsSomeoneElse: !!openSet?.known };
}

export async function loadModel(
  projectId: string,
  method: string,
): Promise<{ info: ModelInfo; model: Model }> {
  const { info, bytes } = await loadModelFile(projectId, method);
  return { info, model: decodeModel(bytes) };
}

export async function loadModelFile(
  projectId: string,
  method: string,
): Promise<{ info: ModelInfo; bytes: Uint8Array<ArrayBuffer> }> {
  const { info, pieces } = await read(['projects', 'models'], async (tx) => {
    const found = (await projectIn(tx, projectId)).models.find((model) => model.method === method);
    if (!found) throw new UserError('This project has no {{method}} model yet.', { method });
    return { info: found, pieces: await piecesIn(tx, projectId, method) };
  });
  return { info, bytes: await joinPieces(pieces) };
}

export function piecesIn(
  tx: ReadTransaction,
  projectId: string,
  method: string,
): Promise<Uint8Array<ArrayBuffer>[]> {
  return tx.objectStore('models').getAll(keysOf(projectId, method));
}

/** Version 1 stored one piece, a Blob. */
export async function joinPieces(pieces: Uint8Array<ArrayBuffer>[]): Promise<Uint8Array<ArrayBuffer>> {
  return pieces.length === 1 && ArrayBuffer.isView(pieces[0])
    ? pieces[0]
    : new Uint8Array(await new Blob(pieces).arrayBuffer());
}

export async function putModelFile(
  tx: WriteTransaction,
  projectId: string,
  method: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<void> {
  const store = tx.objectStore('models');
  await store.delete(keysOf(projectId, method));
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    await store.put(bytes.length > PIECE_BYTES ? bytes.slice(at, at + PIECE_BYTES) : bytes, [
      projectId,
      method,
      at,
    ]);
}
