// The shuffle filter of HDF5 and Blosc: an array is cut into planes, each with one byte of every item. The high
// planes of small integers and the low planes of rounded weights then shrink to almost nothing.
//
// A byte names the filter that the items went through first. Then comes each plane, after its length in 4 bytes:
// one byte that stands for all, the bytes themselves, or, at any other length, their DEFLATE stream.
import { deflateSync } from 'fflate';
import { argmax, totalLength } from '../../engine/numeric/arrays.ts';
import { inflate } from '../inflate.ts';
import { FILTERS } from './filters.ts';

/** A plane is deflated only if a sample of it shrinks to this share: random bytes would cost time for nothing. */
const WORTHWHILE = 0.85;
const SAMPLE = 16_384;
const FEWEST_FILTERED = 1024;

export function toPlanes(array: ArrayBufferView & { length: number }): Uint8Array {
  const filter = array instanceof Int32Array ? bestFilter(array) : 0;
  const planes = planesOf(filter > 0 ? FILTERS[filter].apply(array as Int32Array) : array);

  const stored = new Uint8Array(planes.reduce((length, plane) => length + 4 + plane.length, 1));
  stored[0] = filter;
  let at = 1;
  for (const plane of planes) {
    new DataView(stored.buffer).setUint32(at, plane.length, true);
    stored.set(plane, at + 4);
    at += 4 + plane.length;
  }
  return stored;
}

/** The memory of an array of `items` that are `width` bytes each. */
export function fromPlanes(stored: Uint8Array, items: number, width: number): ArrayBuffer {
  const lengths = new DataView(stored.buffer, stored.byteOffset, stored.length);
  let at = 1;
  const planes = Array.from({ length: width }, () => {
    const start = at + 4;
    at = start + lengths.getUint32(at, true);
    return expand(stored.subarray(start, at), items);
  });
  const bytes = new Uint8Array(items * width);
  if (width === 4) joinFour(planes, new Int32Array(bytes.buffer));
  else planes.forEach((plane, byte) => spread(plane, bytes, byte, width));
  return stored[0] > 0 ? FILTERS[stored[0]].undo(new Int32Array(bytes.buffer)).buffer : bytes.buffer;
}

/** The one that does best on a sample from the middle. */
function bestFilter(array: Int32Array): number {
  if (array.length < FEWEST_FILTERED) return 0;
  const middle = 2 * (array.length >> 2);
  const sample = array.subarray(middle, middle + SAMPLE / 4);
  return argmax(
    FILTERS.map(({ suits, apply }) => (suits(array) ? -totalLength(planesOf(apply(sample))) : -Infinity)),
  );
}

function planesOf({
  buffer,
  byteOffset,
  byteLength,
  length,
}: ArrayBufferView & { length: number }): Uint8Array[] {
  const [bytes, width] = [new Uint8Array(buffer, byteOffset, byteLength), byteLength / length];
  return Array.from({ length: width }, (_, byte) => shrink(planeOf(bytes, byte, width)));
}

function shrink(plane: Uint8Array): Uint8Array {
  if (isConstant(plane)) return plane.subarray(0, 1);
  const isWorthwhile = (bytes: Uint8Array, deflated: Uint8Array): boolean =>
    deflated.length < WORTHWHILE * bytes.length;
  const sample = plane.subarray(plane.length >> 1, (plane.length >> 1) + SAMPLE);
  if (plane.length > 4 * SAMPLE && !isWorthwhile(sample, deflateSync(sample, { level: 1 }))) return plane;
  const deflated = deflateSync(plane, { level: 1 });
  return isWorthwhile(plane, deflated) ? deflated : plane;
}

function expand(plane: Uint8Array, items: number): Uint8Array {
  if (plane.length === items) return plane;
  if (plane.length === 1) return new Uint8Array(items).fill(plane[0]);
  return inflate(plane, items);
}

function planeOf(bytes: Uint8Array, byte: number, width: number): Uint8Array {
  const plane = new Uint8Array(bytes.length / width);
  for (let i = 0; i < plane.length; i++) plane[i] = bytes[i * width + byte];
  return plane;
}

function spread(plane: Uint8Array, bytes: Uint8Array, byte: number, width: number): void {
  for (let i = 0; i < plane.length; i++) bytes[i * width + byte] = plane[i];
}

/** The usual width, in one pass. */
function joinFour([a, b, c, d]: Uint8Array[], words: Int32Array): void {
  for (let i = 0; i < words.length; i++) words[i] = a[i] | (b[i] << 8) | (c[i] << 16) | (d[i] << 24);
}

function isConstant(plane: Uint8Array): boolean {
  for (let i = 1; i < plane.length; i++) if (plane[i] !== plane[0]) return false;
  return true;
}
