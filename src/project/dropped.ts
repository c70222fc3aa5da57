import * as v from 'valibot';
import { FILE_CHOICES } from '../io/files/catalogue.ts';
import { LABEL_RULES } from '../options/reading.ts';
import { checked, read, write } from './database.ts';
import { projectIn } from './projects.ts';
import { newId } from './records.ts';

const KEPT_FILES = v.object({
  files: v.array(
    v.object({
      path: v.string(),
      bytes: v.instance(ArrayBuffer),
      choices: v.optional(v.map(v.string(), FILE_CHOICES)),
      drop: v.optional(v.string()),
      rule: v.optional(v.picklist(LABEL_RULES)),
    }),
  ),
  /** New with every change. */
  revision: v.optional(v.string()),
  /** Version 2 kept no other choice. By the path of a file or of an archive's entry. */
  encodings: v.optional(v.map(v.string(), v.string())),
});

/** The files that were dropped for one job. They are no part of the corpus, nor of the project's file. */
export type KeptFiles = Omit<v.InferOutput<typeof KEPT_FILES>, 'encodings'>;

export type VerifyPart = 'known' | 'questioned' | 'reference' | 'test' | 'train' | 'earlier' | 'claims';

export type DropPlace = 'to attribute' | 'test corpus' | `verify ${VerifyPart}`;

export async function loadDropped(projectId: string, place: DropPlace): Promise<KeptFiles> {
  const stored = await read(['dropped'], (tx) => tx.objectStore('dropped').get([projectId, place]));
  const { encodings = [], ...kept } = checked(KEPT_FILES, stored ?? { files: [] });
  for (const [path, encoding] of encodings) {
    const file = kept.files.find((own) => `${path}/`.startsWith(`${own.path}/`));
    if (file) (file.choices ??= new Map()).set(path, { encoding });
  }
  return kept;
}

/** Gives their new revision. Does nothing and gives none if they are no longer at `revision`, because another tab was quicker. */
export function saveDropped(
  projectId: string,
  place: DropPlace,
  { files, revision }: KeptFiles,
): Promise<string | undefined> {
  return write(['projects', 'dropped'], async (tx) => {
    await projectIn(tx, projectId);
    const store = tx.objectStore('dropped');
    if (((await store.get([projectId, place])) as KeptFiles | undefined)?.revision !== revision)
      return undefined;
    const kept = { files, revision: newId() };
    await store.put(kept, [projectId, place]);
    return kept.revision;
  });
}
