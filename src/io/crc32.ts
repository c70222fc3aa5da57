import { ZipPassThrough } from 'fflate';

/** The checksum of ZIP and PNG, which fflate exports only inside a stream. */
export function crc32(bytes: Uint8Array): number {
  const stream = Object.assign(new ZipPassThrough(''), { ondata: () => {} });
  stream.push(bytes, true);
  return stream.crc >>> 0;
}
