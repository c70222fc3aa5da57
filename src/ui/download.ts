/** Browsers read the address some time after the click. */
const ADDRESS_LIFETIME_MS = 60_000;
/** File systems allow 255. */
const LONGEST_NAME_BYTES = 180;

export function download(
  name: string,
  content: string | Uint8Array | Blob,
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFETIME_MS);
}

/** A title as a file's name, in any script. One that is cut ends in a code for the whole, so that two never match. */
export function fileName(title: string, extension: string): string {
  const joined = title.toLowerCase().replace(/['’]|(?<=\p{N}),(?=\p{N})/gu, '');
  const words = joined.match(/[\p{L}\p{M}\p{N}]{1,40}/gu) ?? ['lekhok'];
  const { length } = words;
  while (new TextEncoder().encode(words.join('-')).length > LONGEST_NAME_BYTES && words.length > 1)
    words.pop();
  if (words.length < length) words.push(codeOf(title));
  return `${words.join('-')}.${extension}`;
}

function codeOf(text: string): string {
  return [...text].reduce((code, letter) => (31 * code + letter.codePointAt(0)!) % 36 ** 4, 0).toString(36);
}
