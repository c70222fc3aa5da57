import { strToU8, zipSync } from 'fflate';
import type { Document } from '../engine/corpus/document.ts';
import { groupBy } from '../engine/numeric/arrays.ts';
import { stemOf } from './readers/paths.ts';

/** File systems allow 255 bytes, and a Bengali letter takes three. */
const LONGEST_NAME = 70;

export function toJsonLines(documents: readonly Document[]): Blob {
  return new Blob(
    documents.map(({ author, work, name, text }) => `${JSON.stringify({ author, work, name, text })}\n`),
  );
}

/** `Author/Work.txt`, or `Author/Work/Document.txt` for a work of several, which is how they are read back. */
export function toZip(documents: readonly Document[]): Blob {
  const entries: Record<string, Uint8Array> = Object.create(null);
  const names = new Names();
  for (const [author, own] of groupBy(documents, ({ author }) => author)) {
    const folder = names.within('', author ?? 'unknown');
    for (const [work, parts] of groupBy(own, ({ work }) => work)) {
      const path = names.within(folder, work);
      for (const { name, text } of parts) {
        const stem = parts.length > 1 ? names.within(path, stemOf(name)) : path;
        entries[`${stem.slice(1)}.txt`] = strToU8(text);
      }
    }
  }
  return new Blob([zipSync(entries, { level: 1 }) as Uint8Array<ArrayBuffer>]);
}

/** Paths that any system accepts, and that differ even where letter case is ignored. */
class Names {
  private readonly taken = new Set<string>();
  private readonly lastNumbers = new Map<string, number>();

  within(folder: string, label: string): string {
    const safe = [...label.replace(/[\p{Cc}"*/:<>?\\|]/gu, '-')]
      .slice(0, LONGEST_NAME)
      .join('')
      .replace(/^[.\s]+|[.\s]+$|^~\$/g, '')
      .replace(/^(?:con|prn|aux|nul|com\d|lpt\d|__MACOSX|)$/i, '$&-');
    const wanted = `${folder}/${safe}`;
    let path = wanted;
    let number = this.lastNumbers.get(wanted) ?? 1;
    while (this.taken.has(path.toLowerCase())) path = `${wanted} (${++number})`;
    this.taken.add(path.toLowerCase());
    this.lastNumbers.set(wanted, number);
    return path;
  }
}
