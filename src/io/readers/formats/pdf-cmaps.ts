import { unzipSync } from 'fflate';

let archive: Promise<Uint8Array> | undefined;

/**
 * Gives PDF.js the character maps that Chinese, Japanese and Korean PDFs name and do not hold. They are one
 * archive, which scripts/build-cmaps.ts makes and only such a PDF loads.
 */
export class CMaps {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind !== 'cMapUrl') throw new Error('Nothing is drawn, so no font is needed.');
    const bytes = await (archive ??= load());
    return unzipSync(bytes, { filter: ({ name }) => name === filename })[filename];
  }
}

async function load(): Promise<Uint8Array> {
  // The page fetches a file from its offline cache. Node fetches no files, but does fetch a data: address.
  const { default: address } = await (import.meta.env.SSR
    ? import('./cmaps.zip?url&inline')
    : import('./cmaps.zip?url'));
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}
