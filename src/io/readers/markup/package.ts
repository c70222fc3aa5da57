import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { UserError } from '../../../notice.ts';
import { openZip } from '../zip.ts';

/** The parts of a DOCX, ODT or EPUB, whose XML is UTF-8, or UTF-16 with its mark. */
export interface Package {
  paths: string[];
  text(path: string): Promise<string>;
}

export async function openPackage(bytes: Uint8Array): Promise<Package> {
  const parts = new Map((await openZip(bytes)).map((part) => [part.path, part]));
  return {
    paths: [...parts.keys()],
    async text(path) {
      const part = parts.get(path);
      if (!part)
        throw new UserError('It is damaged: its part {{part}} is missing. Save it again.', { part: path });
      return legacyHookDecode(await part.bytes(), 'utf-8');
    },
  };
}
