import { read, write } from './database.ts';
import { projectIn } from './projects.ts';

/** The files that were brought to be attributed. They are no part of the corpus, nor of the project's file. */
export interface KeptFiles {
  files: { path: string; bytes: ArrayBuffer }[];
  /** Those that the user chose, by the path of a file or of an archive's entry. */
  encodings: Map<string, string>;
}

const NAME = 'to attribute';

export async function loadDropped(projectId: string): Promise<KeptFiles> {
  const kept = await read(['dropped'], (tx) => tx.objectStore('dropped').get([projectId, NAME]));
  return kept ?? { files: [], encodings: new Map() };
}

export function saveDropped(projectId: string, dropped: KeptFiles): Promise<void> {
  return write(['projects', 'dropped'], async (tx) => {
    await projectIn(tx, projectId);
    await tx.objectStore('dropped').put(dropped, [projectId, NAME]);
  });
}
