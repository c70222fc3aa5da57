import { crc32 } from '../../io/crc32.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length and type before its data, and its checksum after. */
const FRAME_BYTES = 12;
const TYPE = new TextEncoder().encode('pHYs');
const IN_METRES = 1;

/** A canvas writes no `pHYs` chunk, or that of a screen, and a word processor sizes a picture by it. */
export function withResolution(png: Uint8Array, pixelsPerMetre: number): Blob {
  const chunks: Uint8Array[] = [];
  const view = new DataView(png.buffer, png.byteOffset);
  for (let at = SIGNATURE_BYTES; at < png.length; at += chunks.at(-1)!.length)
    chunks.push(png.subarray(at, at + FRAME_BYTES + view.getUint32(at)));
  const [header, ...others] = chunks.filter((chunk) => TYPE.some((byte, i) => chunk[4 + i] !== byte));

  const across = bigEndian(Math.round(pixelsPerMetre));
  const typed = Uint8Array.of(...TYPE, ...across, ...across, IN_METRES);
  const chunk = [bigEndian(typed.length - TYPE.length), typed, bigEndian(crc32(typed))];
  return new Blob([png.subarray(0, SIGNATURE_BYTES), header, ...chunk, ...others] as BlobPart[]);
}

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}
