import * as v from 'valibot';
import { checked, read, write } from './database.ts';
import { projectIn } from './projects.ts';

const KEPT_FILES = v.object({
  files: v.array(v.object({ path: v.string(), bytes: v.instance(ArrayBuffer) })),
  /** Those that the user chose, by the path of a file or of an archive's entry. */
  encodings: v.map(v.string(), v.string()),
});

/** The files that were brought to be attributed. They are no part of the corpus, nor of the project's file. */
export type KeptFiles = v.InferOutput<typeof KEPT_FILES>;

const NAME = 'to attribute';

export async function loadDropped(projectId: string): Promise<KeptFiles> {
  const kept = await read(['dropped'], (tx) => tx.objectStore('dropped').get([projectId, NAME]));
  return kept ? checked(KEPT_FILES, kept) : { files: [], encodings: new Map() };
}

export function saveDropped(projectId: string, dropped: KeptFiles): Promise<void> {
  return write(['projects', 'dropped'], async (tx) => {
    await projectIn(tx, projectId);
    await tx.objectStore('dropped').put(dropped, [projectId, NAME]);
  });
}
