import { inflateSync } from 'fflate';

/**
 * From this length on Node's own inflater is used, which needs no warming up. Below it, as for an archive's
 * thousands of entries, its streams cost more to collect than they save.
 */
const WORTH_ZLIB = 16_384;

/** A DEFLATE stream that declares its length. It gets no more room than that, and throws if it has another. */
export function inflate(packed: Uint8Array, length: number): Uint8Array {
  const zlib = length >= WORTH_ZLIB && globalThis.process?.getBuiltinModule?.('node:zlib');
  // One byte to spare shows a length that is understated.
  const room = length + 1;
  const bytes = zlib
    ? zlib.inflateRawSync(packed, {
        chunkSize: room,
        maxOutputLength: room,
      })
    : inflateSync(packed, { out: new Uint8Array(room) });
  if (bytes.length !== length) throw new RangeError('The stream is not of the length that it declares.');
  return new Uint8Array(bytes.buffer, bytes.byteOffset, length);
}
