import { ZipPassThrough } from 'fflate';

/** The checksum of ZIP and PNG. Node's is many times as fast as fflate's, which is exported only inside a stream. */
export function crc32(bytes: Uint8Array): number {
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  if (zlib) return zlib.crc32(bytes);
  const stream = Object.assign(new ZipPassThrough(''), { ondata: () => {} });
  stream.push(bytes, true);
  return stream.crc >>> 0;
}
