import { findMethod } from '../engine/methods/registry.ts';
import { MODEL_FORMAT, hasFormat } from '../io/files/formats.ts';
import { compressModelFile, decodeModel } from '../io/files/model-file.ts';
import { decodeProject, encodeProject, type Snapshot } from '../io/files/project-file.ts';
import { emptyCatalogue } from './catalogue.ts';
import { infoOf, loadModelFile } from './models.ts';
import { newId } from './records.ts';
import { restoreSnapshot, takeSnapshot, withoutRemoved } from './snapshot.ts';

export async function exportProject(projectId: string): Promise<Blob> {
  const snapshot = withoutRemoved(await takeSnapshot(projectId));
  const models = snapshot.models.map(({ info, bytes }) => ({ info, bytes: compressModelFile(bytes) }));
  return new Blob([encodeProject({ ...snapshot, models })]);
}

export async function exportModel(projectId: string, method: string): Promise<Blob> {
  return new Blob([compressModelFile((await loadModelFile(projectId, method)).bytes)]);
}

/** Gives the id of the copy. */
export async function copyProject(projectId: string, name: string): Promise<string> {
  return restoreSnapshot({ ...(await takeSnapshot(projectId)), name });
}

/** Makes a new project of a project file or a model file, and gives its id. */
export async function importFile(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return restoreSnapshot(
    hasFormat(MODEL_FORMAT, bytes) ? aroundModel(bytes, file.name) : decodeProject(bytes, file.name),
  );
}

/** A project with no texts, which asks for just the model that it has. */
function aroundModel(bytes: Uint8Array<ArrayBuffer>, file: string): Snapshot {
  const model = decodeModel(bytes, file);
  const { method, settings } = model;
  findMethod(method);
  const catalogue = emptyCatalogue(newId());
  return {
    name: file.replace(/\.[^.]*$/, ''),
    settings: { method, [`method ${method}`]: settings },
    nextId: 1,
    catalogue,
    blocks: [],
    models: [{ info: infoOf(model, catalogue.revision), bytes }],
    results: [],
  };
}
