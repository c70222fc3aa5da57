import type { Model } from '../engine/attribution/model.ts';
import { decodeModel, encodeModel } from '../io/files/model-file.ts';
import { UserError } from '../notice.ts';
import { keysOf, read, write, type ReadTransaction, type WriteTransaction } from './database.ts';
import { projectIn } from './projects.ts';
import { newId, type ModelInfo } from './records.ts';

/** A private window of Chromium stores no record over 127 MB, and one of Safari stores no Blob. */
const PIECE_BYTES = 64_000_000;

/** Replaces the project's model of that method in one step, unless the corpus has moved on from `revision`. */
export function saveModel(projectId: string, revision: string, model: Model, quick = false): Promise<void> {
  const { method } = model;
  const bytes = encodeModel(model);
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
  return { id: newId(), method, settings, authors, revision, quick, testsForOutsiders: openSet !== null };
}

export async function loadModel(
  projectId: string,
  method: string,
): Promise<{ info: ModelInfo; model: Model }> {
  const { info, file } = await loadModelFile(projectId, method);
  return { info, model: decodeModel(new Uint8Array(await file.arrayBuffer())) };
}

export function loadModelFile(projectId: string, method: string): Promise<{ info: ModelInfo; file: Blob }> {
  return read(['projects', 'models'], async (tx) => {
    const info = (await projectIn(tx, projectId)).models.find((model) => model.method === method);
    if (!info) throw new UserError('This project has no {{method}} model yet.', { method });
    return { info, file: await modelFileIn(tx, projectId, method) };
  });
}

/** Version 1 stored it as one piece, a Blob. */
export async function modelFileIn(tx: ReadTransaction, projectId: string, method: string): Promise<Blob> {
  return new Blob(await tx.objectStore('models').getAll(keysOf(projectId, method)));
}

export async function putModelFile(
  tx: WriteTransaction,
  projectId: string,
  method: string,
  bytes: Uint8Array,
): Promise<void> {
  const store = tx.objectStore('models');
  await store.delete(keysOf(projectId, method));
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    await store.put(bytes.slice(at, at + PIECE_BYTES), [projectId, method, at]);
}
