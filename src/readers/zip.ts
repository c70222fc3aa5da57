import { unzipSync } from 'fflate';
import { LIMITS } from '../engine/corpus/limits.ts';
import { UserError } from '../engine/notice.ts';
import { byPath } from './paths.ts';
import type { InputFile } from './source.ts';

/** What an archive and those nested in it may still unpack to. */
export interface Allowance {
  bytes: number;
  entries: number;
}

interface Entry {
  /** As fflate gives it. */
  name: string;
  path: string;
  size: number;
}

/** fflate walks the whole directory on each call, so entries are unpacked in batches of this size. */
const BATCH_BYTES = 8_000_000;
/** Bytes 0x80 to 0x9f in the code page that Windows writes names in. */
const CP437 = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ';

export function fullAllowance(): Allowance {
  return { bytes: LIMITS.unpackedBytes, entries: LIMITS.entries };
}

/**
 * The entries in path order, unpacked when asked for. The limits are checked on the declared sizes before
 * anything is unpacked, and fflate never writes past a declared size.
 */
export function openZip(archive: Uint8Array, allowance = fullAllowance()): InputFile[] {
  const entries = listEntries(archive, allowance).sort(byPath);
  let batch: Record<string, Uint8Array> = {};
  let batchBytes = BATCH_BYTES;

  const unpack = (index: number): Uint8Array => {
    const { name } = entries[index];
    if (Object.hasOwn(batch, name)) return batch[name];
    const names = new Set<string>();
    for (let i = index, bytes = 0; i < entries.length; i++) {
      if ((bytes += entries[i].size) > batchBytes && i > index) break;
      names.add(entries[i].name);
    }
    try {
      batch = unzipSync(archive, { filter: (entry) => names.has(entry.name) });
      return batch[name];
    } catch {
      if (names.size === 1) throw damaged();
      // Smaller batches single out the damaged entry and spare the others.
      batchBytes = Math.floor(batchBytes / 8) - 1;
      return unpack(index);
    }
  };
  return entries.map(({ path, size }, index) => ({ path, size, bytes: () => unpack(index) }));
}

function listEntries(archive: Uint8Array, allowance: Allowance): Entry[] {
  const entries: Entry[] = [];
  try {
    unzipSync(archive, {
      filter({ name, size, originalSize, compression }) {
        const unpacked = compression === 0 ? size : originalSize;
        spend(allowance, unpacked);
        entries.push({ name, path: pathOf(name), size: unpacked });
        return false;
      },
    });
  } catch (error) {
    throw error instanceof UserError ? error : damaged();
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

/** fflate reads a name as Latin-1 unless it is flagged as UTF-8, and macOS and Windows leave the flag off. */
function pathOf(name: string): string {
  const path = name.replaceAll('\\', '/').replace(/^(?:\.{0,2}\/)+/, '');
  if (/[^\0-\xff]/.test(path)) return path;
  const asUtf8 = new TextDecoder().decode(Uint8Array.from(path, (byte) => byte.charCodeAt(0)));
  if (!asUtf8.includes('\ufffd')) return asUtf8;
  return path.replace(/[\x80-\x9f]/g, (byte) => CP437[byte.charCodeAt(0) - 0x80]);
}

function damaged(): UserError {
  return new UserError('It is damaged or has a password. Save it again, without one.');
}
