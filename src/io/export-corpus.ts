import { strToU8, zipSync } from 'fflate';
import type { Document } from '../engine/corpus/document.ts';
import { groupBy } from '../engine/numeric/arrays.ts';
import { Lexicon } from '../engine/text/lexicon.ts';
import { toConllu } from './export-conllu.ts';
import { fieldsWithMark } from './other-writers.ts';
import { hasSidecarName } from './readers/companions.ts';
import { stemOf } from './readers/paths.ts';

/** File systems allow 255 bytes, and a Bengali letter takes three. */
const LONGEST_NAME = 70;
/** Keys that reading relies on, so a field of such a name gives way. */
const RESERVED = new Set(['author', 'work', 'text', 'file', 'layers']);

export function toJsonLines(documents: readonly Document[]): Blob {
  return new Blob(
    documents.map((document) =>
      toLine({ name: document.name, text: document.text, layers: document.layers }, document),
    ),
  );
}

/**
 * `Author/Work.txt`, or `Author/Work/Document.txt` for a work of several, which is how they are read back.
 * A path cannot hold every name, so the labels and fields go in `metadata.jsonl`, and a text with layers is written as CoNLL-U.
 */
export function toZip(documents: readonly Document[]): Blob {
  const entries: Record<string, Uint8Array> = Object.create(null);
  const names = new Names();
  const metadata: string[] = [];
  const lexicon = new Lexicon();
  for (const [author, own] of groupBy(documents, ({ author }) => author)) {
    const folder = names.within('', author ?? 'unknown');
    for (const [work, parts] of groupBy(own, ({ work }) => work)) {
      const path = names.within(folder, work);
      for (const document of parts) {
        const stem = parts.length > 1 ? names.within(path, stemOf(document.name)) : path;
        const file = `${stem.slice(1)}.${document.layers ? 'conllu' : 'txt'}`;
        entries[file] = strToU8(document.layers ? toConllu(document, lexicon) : document.text);
        metadata.push(toLine({ file }, document));
      }
    }
  }
  entries['metadata.jsonl'] = strToU8(metadata.join(''));
  return new Blob([zipSync(entries, { level: 1 }) as Uint8Array<ArrayBuffer>]);
}

function toLine(keys: object, document: Document): string {
  const own = { author: document.author, work: document.work, ...keys };
  const fields = Object.entries(fieldsWithMark(document)).map(([name, value]) => [
    RESERVED.has(name) ? `${name} (field)` : name,
    value,
  ]);
  return `${JSON.stringify({ ...own, ...Object.fromEntries(fields) })}\n`;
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
      .replace(/^(?:con|prn|aux|nul|com\d|lpt\d|__MACOSX|read_?me|licen[cs]e|copying|others|)$/i, '$&-');
    // Reading would take `source.txt` for a note on the texts beside it.
    const wanted = `${folder}/${safe}${hasSidecarName({ path: safe }) ? '-' : ''}`;
    let path = wanted;
    let number = this.lastNumbers.get(wanted) ?? 1;
    while (this.taken.has(path.toLowerCase())) path = `${wanted} (${++number})`;
    this.taken.add(path.toLowerCase());
    this.lastNumbers.set(wanted, number);
    return path;
  }
}
