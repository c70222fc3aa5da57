import type { InputFile } from './readers/source.ts';

/** Files from the page, as the readers take them. */
export function toInputFiles(files: readonly { path: string; file: Blob }[]): InputFile[] {
  return files.map(({ path, file }) => ({
    path,
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
  }));
}
