import { strFromU8, unzipSync } from 'fflate';
import { LIMITS } from '../../engine/corpus/limits.ts';
import { UserError } from '../../notice.ts';
import { byPath } from './paths.ts';
import type { InputFile } from './source.ts';

/** What an archive and those nested in it may still unpack to. */
export interface Allowance {
  bytes: number;
  entries: number;
}

type Decode = (bytes: Uint8Array) => string;

interface Entry {
  /** As fflate gives it. */
  name: string;
  size: number;
}

interface Directory {
  entries: Entry[];
  /** The names that are not marked as UTF-8: macOS leaves the mark off, and Windows uses a code page. */
  unflagged: Uint8Array[];
}

/** fflate walks the whole directory on each call, so entries are unpacked in batches of this size. */
const BATCH_BYTES = 8_000_000;

export function fullAllowance(): Allowance {
  return { bytes: LIMITS.unpackedBytes, entries: LIMITS.entries };
}

/**
 * The entries in path order, unpacked when asked for. The limits are checked on the declared sizes before
 * anything is unpacked, and fflate never writes past a declared size.
 */
export function openZip(archive: Uint8Array, allowance = fullAllowance(), decodeNames?: Decode): InputFile[] {
  const entries = withPaths(listEntries(archive, allowance), decodeNames).sort(byPath);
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

function listEntries(archive: Uint8Array, allowance: Allowance): Directory {
  const { entries, unflagged }: Directory = { entries: [], unflagged: [] };
  try {
    unzipSync(archive, {
      filenameDecoder: (name) => (unflagged.push(name), strFromU8(name, true)),
      filter({ name, size, originalSize, compression }) {
        const unpacked = compression === 0 ? size : originalSize;
        spend(allowance, unpacked);
        entries.push({ name, size: unpacked });
        return false;
      },
    });
  } catch (error) {
    throw error instanceof UserError ? error : damaged();
  }
  return { entries, unflagged };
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

/** Unflagged names share one encoding, which shows better in all of them than in each. */
function withPaths({ entries, unflagged }: Directory, decode?: Decode): (Entry & { path: string })[] {
  const lines = Uint8Array.from(unflagged.flatMap((name) => [...name, 10]));
  const decoded = decode && unflagged.length > 0 ? decode(lines).split('\n') : [];
  const paths = new Map(unflagged.map((name, i) => [strFromU8(name, true), decoded[i]]));
  return entries.map((entry) => ({
    ...entry,
    path: (paths.get(entry.name) ?? entry.name).replaceAll('\\', '/').replace(/^(?:\.{0,2}\/)+/, ''),
  }));
}

function damaged(): UserError {
  return new UserError('It is damaged or has a password. Save it again, without one.');
}
