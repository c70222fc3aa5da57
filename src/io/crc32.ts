import { ZipPassThrough } from 'fflate';

const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');

/** The checksum of ZIP and PNG. Node's takes a tenth of the time of fflate's, which is exported only inside a stream. */
export function crc32(bytes: Uint8Array): number {
  if (zlib) return zlib.crc32(bytes);
  const stream = Object.assign(new ZipPassThrough(''), { ondata: () => {} });
  stream.push(bytes, true);
  return stream.crc >>> 0;
}
