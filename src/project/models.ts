import type { Model } from '../engine/attribution/model.ts';
import { UserError } from '../notice.ts';
import { read, write } from './database.ts';
import { decodeModel, encodeModel } from '../io/files/model-file.ts';
import { projectIn } from './projects.ts';
import { newId, type ModelInfo } from './records.ts';

/** Replaces the project's model of that method in one step, unless the corpus has moved on from `revision`. */
export function saveModel(projectId: string, revision: string, model: Model, quick = false): Promise<void> {
  const { method, settings, authors } = model;
  const file = new Blob([encodeModel(model)]);
  return write(['projects', 'models'], async (tx) => {
    const project = await projectIn(tx, projectId);
    if (project.revision !== revision) return;
    const others = project.models.filter((info) => info.method !== method);
    const models = [...others, { id: newId(), method, settings, authors, revision, quick }];
    await tx.objectStore('models').put(file, [projectId, method]);
    await tx.objectStore('projects').put({ ...project, models });
  });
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
    const file = await tx.objectStore('models').get([projectId, method]);
    if (!info || !file) throw new UserError('This project has no {{method}} model yet.', { method });
    return { info, file };
  });
}
