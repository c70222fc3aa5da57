/** Browsers read the address some time after the click. */
const ADDRESS_LIFETIME_MS = 60_000;

export function download(
  name: string,
  content: string | Uint8Array | Blob,
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFETIME_MS);
}

/** A title as a file's name, in any script. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['lekhok'];
  return `${words.slice(0, 8).join('-')}.${extension}`;
}
