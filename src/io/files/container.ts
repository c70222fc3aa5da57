import { UserError } from '../../notice.ts';
import { VERSION_AT, type FileFormat } from './formats.ts';
import { toPlanes } from './planes.ts';
import { fromTree, toTree, type ArrayPlace, type StoredArray } from './tree.ts';

// Little-endian: magic (8 bytes), version, checksum of all that follows it, length of the file, length of
// the tree (4 bytes each), the tree as JSON, then the typed arrays. Each part is padded to 8 bytes.
const CHECKSUM_AT = 12;
const FILE_LENGTH_AT = 16;
const TREE_LENGTH_AT = 20;
const TREE_AT = 24;

const padded = (length: number): number => Math.ceil(length / 8) * 8;

/** Plain objects, arrays, strings, any number and typed arrays, as the bytes of a file. */
export function pack({ magic, version, inPlanes }: FileFormat, value: unknown): Uint8Array<ArrayBuffer> {
  const arrays = new Map<StoredArray, { place: ArrayPlace; stored: ArrayBufferView }>();
  let arrayBytes = 0;
  const tree = toTree(value, (array) => {
    if (!arrays.has(array)) {
      const stored = inPlanes && array.length > 0 ? toPlanes(array) : array;
      const place: ArrayPlace = [arrayBytes, stored.byteLength];
      if (stored !== array) place.push(array.length);
      arrays.set(array, { place, stored });
      arrayBytes += padded(stored.byteLength);
    }
    return arrays.get(array)!.place;
  });
  const json = new TextEncoder().encode(JSON.stringify(tree));
  const arraysAt = TREE_AT + padded(json.length);

  const bytes = new Uint8Array(arraysAt + arrayBytes);
  bytes.set(new TextEncoder().encode(magic));
  bytes.set(json, TREE_AT);
  for (const { place, stored } of arrays.values())
    bytes.set(new Uint8Array(stored.buffer, stored.byteOffset, stored.byteLength), arraysAt + place[0]);
  const header = new DataView(bytes.buffer);
  header.setUint32(VERSION_AT, version, true);
  header.setUint32(FILE_LENGTH_AT, bytes.length, true);
  header.setUint32(TREE_LENGTH_AT, json.length, true);
  header.setUint32(CHECKSUM_AT, checksum(bytes.subarray(FILE_LENGTH_AT)), true);
  return bytes;
}

/** What `pack` was given, from bytes that have the format. The result shares no memory with them. */
export function unpack(format: FileFormat, bytes: Uint8Array, file: string): unknown {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const field = (at: number): number => header.getUint32(at, true);
  if (bytes.length >= TREE_AT && field(VERSION_AT) > format.version) {
    throw new UserError('{{file}} was saved by a newer version of Lekhok. Update Lekhok to open it.', {
      file,
    });
  }
  if (bytes.length < TREE_AT || bytes.length < field(FILE_LENGTH_AT)) {
    throw new UserError('{{file}} is cut short. Copy or save it again.', { file });
  }
  const isWhole = field(VERSION_AT) > 0 && bytes.length === field(FILE_LENGTH_AT);
  if (!isWhole || checksum(bytes.subarray(FILE_LENGTH_AT)) !== field(CHECKSUM_AT)) throw damaged(file);

  const treeLength = field(TREE_LENGTH_AT);
  try {
    const tree = JSON.parse(new TextDecoder().decode(bytes.subarray(TREE_AT, TREE_AT + treeLength)));
    return fromTree(tree, bytes.subarray(TREE_AT + padded(treeLength)));
  } catch {
    throw damaged(file);
  }
}

export function damaged(file: string): UserError {
  return new UserError('{{file}} is damaged. Copy or save it again.', { file });
}

/** MurmurHash3 (x86, 32 bits, seed 0) of whole words. A change within one word always changes it. */
export function checksum(bytes: Uint8Array): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { length } = bytes;
  let hash = 0;
  for (let at = 0; at + 4 <= length; at += 4) {
    const word = Math.imul(words.getInt32(at, true), 0xcc9e2d51);
    hash ^= Math.imul((word << 15) | (word >>> 17), 0x1b873593);
    hash = (Math.imul((hash << 13) | (hash >>> 19), 5) + 0xe6546b64) | 0;
  }
  hash ^= length;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}
