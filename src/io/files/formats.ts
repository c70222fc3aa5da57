/** A kind of file. `magic` is its first eight bytes. docs/formats.md describes each version. */
export interface FileFormat {
  magic: string;
  version: number;
  extension: string;
  /** Whether its typed arrays are written compressed. */
  inPlanes?: boolean;
}

export const MODEL_FORMAT: FileFormat = {
  magic: 'LEKHOKMD',
  version: 3,
  extension: 'lekhok-model',
  inPlanes: true,
};
export const PROJECT_FORMAT: FileFormat = { magic: 'LEKHOKPJ', version: 3, extension: 'lekhok' };

export const MAGIC_LENGTH = 8;
export const VERSION_AT = MAGIC_LENGTH;

export function hasFormat({ magic }: FileFormat, bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, MAGIC_LENGTH)) === magic;
}

/** Of bytes that begin with a whole header. */
export function versionOf(bytes: Uint8Array): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(VERSION_AT, true);
}
