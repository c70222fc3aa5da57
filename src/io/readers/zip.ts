import { Uint8ArrayReader, ZipReader, type Entry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { LIMITS } from '../../engine/corpus/limits.ts';
import { UserError } from '../../notice.ts';
import { crc32 } from '../crc32.ts';
import { inflate } from '../inflate.ts';
import { byPath } from './paths.ts';
import type { InputFile } from './source.ts';

/** What an archive and those nested in it may still unpack to. */
export interface Allowance {
  bytes: number;
  entries: number;
}

type Decode = (bytes: Uint8Array) => string;

/** An entry of zip.js has sixty members and several closures. Thousands of them would keep the collector busy. */
const KEPT = [
  'filename',
  'rawFilename',
  'filenameUTF8',
  'offset',
  'encrypted',
  'compressionMethod',
  'compressedSize',
  'uncompressedSize',
  'crc32',
] as const;
type ZipEntry = Pick<Entry, (typeof KEPT)[number]>;

const METHODS = { stored: 0, deflated: 8 };
/** An entry's data follows its local header, whose fixed part ends in the lengths of two fields that are not. */
const LOCAL_HEADER_BYTES = 30;

export function fullAllowance(): Allowance {
  return { bytes: LIMITS.unpackedBytes, entries: LIMITS.entries };
}

/**
 * The entries in path order, each unpacked when asked for. The limits are checked on the declared sizes before
 * anything is unpacked, and no entry gets more room than it declares.
 */
export async function openZip(
  archive: Uint8Array,
  allowance = fullAllowance(),
  decodeNames?: Decode,
): Promise<InputFile[]> {
  const entries = await listEntries(archive, allowance);
  const names = namesOf(entries, decodeNames);
  return entries
    .map((entry, i) => ({
      path: names[i].replaceAll('\\', '/').replace(/^(?:\.{0,2}\/)+/, ''),
      size: entry.uncompressedSize,
      bytes: () => unpack(archive, entry),
    }))
    .sort(byPath);
}

async function listEntries(archive: Uint8Array, allowance: Allowance): Promise<ZipEntry[]> {
  // Names are only labels here: nothing is written under them.
  const reader = new ZipReader(new Uint8ArrayReader(archive), { filenameValidation: 'tolerant' });
  const entries: ZipEntry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      spend(allowance, entry.uncompressedSize);
      entries.push(Object.fromEntries(KEPT.map((key) => [key, entry[key]])) as ZipEntry);
    }
  } catch (error) {
    // Office programs wrap a file that has a password in another format.
    throw error instanceof UserError
      ? error
      : new UserError('It is damaged or has a password. Save it again, without one.');
  }
  return entries;
}

function spend(allowance: Allowance, bytes: number): void {
  if (--allowance.entries < 0)
    throw new UserError('It holds more than the limit of {{limit}} files. Split it.', {
      limit: LIMITS.entries,
    });
  if ((allowance.bytes -= bytes) < 0)
    throw new UserError('It unpacks to more than the limit of {{limit}} MB. Split it.', {
      limit: LIMITS.unpackedBytes / 1e6,
    });
}

/**
 * macOS leaves off the mark of UTF-8, and Windows uses a code page. Unmarked names share one encoding, which
 * shows better in all of them than in each.
 */
function namesOf(entries: ZipEntry[], decode?: Decode): string[] {
  const unmarked = decode ? entries.filter(({ filenameUTF8 }) => !filenameUTF8) : [];
  const lines = Uint8Array.from(unmarked.flatMap(({ rawFilename }) => [...rawFilename, 10]));
  const decoded = unmarked.length > 0 ? decode!(lines).split('\n') : [];
  const names = new Map(
    decoded.length === unmarked.length + 1 ? unmarked.map((entry, i) => [entry, decoded[i]]) : [],
  );
  return entries.map((entry) => names.get(entry) ?? entry.filename);
}

function unpack(archive: Uint8Array, entry: ZipEntry): Uint8Array {
  if (entry.encrypted)
    throw new UserError('It is locked with a password. Unpack the archive, and add its files.');
  if (!Object.values(METHODS).includes(entry.compressionMethod))
    throw new UserError(
      'It is packed by a method that cannot be read. Unpack the archive, and add its files.',
    );
  const bytes = contentOf(archive, entry);
  if (bytes?.length !== entry.uncompressedSize || crc32(bytes) !== entry.crc32)
    throw new UserError(
      'It is damaged: its size or checksum is not what the archive declares. Pack it again.',
    );
  return bytes;
}

/** Not by zip.js, whose streams take fifty times as long over many small entries. */
function contentOf(archive: Uint8Array, entry: ZipEntry): Uint8Array | undefined {
  try {
    const header = new DataView(archive.buffer, archive.byteOffset + entry.offset, LOCAL_HEADER_BYTES);
    const start = entry.offset + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
    const packed = archive.subarray(start, start + entry.compressedSize);
    if (entry.compressionMethod === METHODS.stored) return new Uint8Array(packed);
    return inflate(packed, entry.uncompressedSize);
  } catch {
    return undefined;
  }
}
