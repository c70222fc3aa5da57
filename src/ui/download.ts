/** Browsers read the address some time after the click. */
const ADDRESS_LIFETIME_MS = 60_000;
/** File systems allow 255. */
const LONGEST_NAME_BYTES = 160;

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
  const joined = title.toLowerCase().replace(/['’]|(?<=\p{N}),(?=\p{N})/gu, '');
  const words = joined.match(/[\p{L}\p{M}\p{N}]{1,40}/gu) ?? ['lekhok'];
  while (new TextEncoder().encode(words.join('-')).length > LONGEST_NAME_BYTES && words.length > 1)
    words.pop();
  return `${words.join('-')}.${extension}`;
}
