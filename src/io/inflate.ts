import { inflateSync } from 'fflate';

/** Node's own inflater needs no warming up, which is most of the time that fflate takes over a model. */
const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
/** Each of its streams burdens the collector, so an archive's thousands of small entries are left to fflate. */
const WORTH_ZLIB = 16_384;

/** A DEFLATE stream that declares its length. It gets no more room than that, and throws if it has another. */
export function inflate(packed: Uint8Array, length: number): Uint8Array {
  // One byte to spare shows a length that is understated.
  const room = length + 1;
  const bytes =
    zlib && length >= WORTH_ZLIB
      ? zlib.inflateRawSync(packed, {
          chunkSize: room,
          maxOutputLength: room,
        })
      : inflateSync(packed, { out: new Uint8Array(room) });
  if (bytes.length !== length) throw new RangeError('The stream is not of the length that it declares.');
  return new Uint8Array(bytes.buffer, bytes.byteOffset, length);
}
