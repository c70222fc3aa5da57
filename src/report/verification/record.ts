import { version } from '../../../package.json';
import type { Document } from '../../engine/corpus/document.ts';
import { groupBy, sum } from '../../engine/numeric/arrays.ts';
import type { Verification } from '../../engine/verification/verify-case.ts';
import type { SavedCase } from '../../io/files/saved-case.ts';
import type { LabelledCorpus } from '../../io/readers/label-sources.ts';
import type { InputFile } from '../../io/readers/source.ts';
import { VERIFY_SETTINGS } from '../../options/verification.ts';
import { argumentsOf, commandOf } from '../command.ts';

/** A document, with the file that it came from. One that was typed or kept in a project has none. */
export interface Exhibit extends Document {
  file?: InputFile;
}

export const ROLES = ['questioned', 'known', 'reference'] as const;
export type Role = (typeof ROLES)[number];
export type Exhibits = Record<Role, Exhibit[]>;

/** `files` are the command's arguments that name and read the inputs. */
export async function recordCase(
  exhibits: Exhibits,
  { words, used, ...verification }: Verification,
  files: string[],
): Promise<Omit<SavedCase, 'problems'>> {
  const inputs: SavedCase['inputs'] = [];
  for (const role of ROLES) {
    const own = exhibits[role];
    for (const members of groupBy(own.keys(), (i) => own[i].file ?? i).values()) {
      const { file, name } = own[members[0]];
      inputs.push({
        role,
        name: file?.path ?? name,
        words: sum(members.map((i) => words[role][i])),
        used: role !== 'reference' || members.some((i) => used[i]),
        sha256: await sha256Of(own[members[0]]),
        hashed: file ? 'file' : 'text',
      });
    }
  }
  const { candidate, settings } = verification;
  const named = candidate === null ? [] : ['--candidate', candidate];
  const command = commandOf(['verify', ...files, ...named, ...argumentsOf(VERIFY_SETTINGS, settings)]);
  return { ...verification, version: 2, release: version, madeAt: Date.now(), command, inputs };
}

/** Gives each document the file, or the archive, that it was read from. */
export function exhibitsOf({ documents, sources }: LabelledCorpus, files: InputFile[]): Exhibit[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const holder = (path: string): InputFile | undefined =>
    byPath.get(path) ?? (path.includes('/') ? holder(path.slice(0, path.lastIndexOf('/'))) : undefined);
  return documents.map((document) => ({ ...document, file: holder(sources[document.source].path) }));
}

/** Of its file, or else of its text. */
export async function sha256Of({ file, text }: Exhibit): Promise<string | null> {
  if (!crypto.subtle) return null;
  const bytes = file ? await file.bytes() : new TextEncoder().encode(text);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
