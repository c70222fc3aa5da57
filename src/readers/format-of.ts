import { UserError } from '../engine/notice.ts';
import { extensionOf } from './paths.ts';
import type { Reader } from './source.ts';

/** Each format's library is loaded with its reader, when first needed. */
const READERS = {
  text: () => import('./formats/text.ts'),
  csv: () => import('./formats/csv.ts'),
  json: () => import('./formats/json.ts'),
} satisfies Record<string, () => Promise<{ read: Reader }>>;

export type Format = keyof typeof READERS;

const BY_EXTENSION = new Map<string, Format>([
  ['csv', 'csv'],
  ['tsv', 'csv'],
  ['tab', 'csv'],
  ['json', 'json'],
  ['jsonl', 'json'],
  ['ndjson', 'json'],
]);

export async function readerFor(path: string, bytes: Uint8Array): Promise<Reader> {
  if (startOf(bytes).startsWith('{\\rtf'))
    throw new UserError('RTF cannot be read. Save it as DOCX or plain text.');
  return (await READERS[BY_EXTENSION.get(extensionOf(path)) ?? 'text']()).read;
}

export function isArchive(path: string, bytes: Uint8Array): boolean {
  return extensionOf(path) === 'zip' && bytes.length > 0;
}

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 100));
}
