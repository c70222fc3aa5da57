import { RESULT_INFO } from '../io/files/descriptions.ts';
import { checked, keysOf, read, write } from './database.ts';
import { projectIn } from './projects.ts';
import { newId, type ResultInfo } from './records.ts';

/**
 * Keeps plain data and typed arrays with the project. Saving under an `id` again replaces that result.
 * `revision` is the corpus's present one unless given.
 */
export function saveResult(
  projectId: string,
  about: Pick<ResultInfo, 'kind' | 'name'> & Partial<Pick<ResultInfo, 'id' | 'revision'>>,
  value: unknown,
): Promise<ResultInfo> {
  return write(['projects', 'results', 'resultValues'], async (tx) => {
    const project = await projectIn(tx, projectId);
    const { kind, name, id = newId(), revision = project.revision } = about;
    const info = { id, kind, name, revision, savedAt: Date.now() };
    await tx.objectStore('results').put(info, [projectId, id]);
    await tx.objectStore('resultValues').put(value, [projectId, id]);
    return info;
  });
}

/** Newest first, without their values. */
export async function listResults(projectId: string, kind: string): Promise<ResultInfo[]> {
  const results = await read(['results'], (tx) => tx.objectStore('results').getAll(keysOf(projectId)));
  return results
    .filter((info) => info.kind === kind)
    .map((info) => checked(RESULT_INFO, info))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function loadResult<T>(projectId: string, id: string): Promise<T | undefined> {
  return read(['resultValues'], (tx) => tx.objectStore('resultValues').get([projectId, id])) as Promise<T>;
}

export function deleteResult(projectId: string, id: string): Promise<void> {
  return write(['results', 'resultValues'], async (tx) => {
    await tx.objectStore('results').delete([projectId, id]);
    await tx.objectStore('resultValues').delete([projectId, id]);
  });
}
