/** The recipe of the ready-made model, which the benchmark follows too. */
import { trainPrepared } from '../src/engine/attribution/train.ts';
import { excerpts } from '../src/engine/corpus/excerpts.ts';
import { PreparedCorpus, prepare } from '../src/engine/corpus/prepare.ts';
import { createRun, encodeModel, readCorpus, type Document } from '../src/index.ts';
import { inputFiles } from '../src/node/input-files.ts';
import { inEnglish } from '../src/notice.ts';

export const READY_MADE = 'public/samples/bengali-authors.lekhok-model';
export const MOST_BYTES = 4_000_000;

/** By the name of the folder that holds each one's books. */
export const AUTHORS: Record<string, string> = {
  abanindranath: 'অবনীন্দ্রনাথ ঠাকুর',
  bankim: 'বঙ্কিমচন্দ্র চট্টোপাধ্যায়',
  bibhutibhushan: 'বিভূতিভূষণ বন্দ্যোপাধ্যায়',
  jagadananda: 'জগদানন্দ রায়',
  manik: 'মানিক বন্দ্যোপাধ্যায়',
  priyanath: 'প্রিয়নাথ মুখোপাধ্যায়',
  rakhaldas: 'রাখালদাস বন্দ্যোপাধ্যায়',
  sarat: 'শরৎচন্দ্র চট্টোপাধ্যায়',
  sukumar: 'সুকুমার রায়',
  tagore: 'রবীন্দ্রনাথ ঠাকুর',
  upendrakishore: 'উপেন্দ্রকিশোর রায়চৌধুরী',
  vidyasagar: 'ঈশ্বরচন্দ্র বিদ্যাসাগর',
};

// These two keep it under MOST_BYTES, with room for the format to grow.
const TOKENS = 950_000;
const MOST_FEATURES = 150_000;

export async function readBooks(folder: string): Promise<Document[]> {
  const { documents, problems } = await readCorpus(inputFiles([folder]), { labels: 'folder' });
  for (const { file, notice } of problems) console.warn(`${file}: ${inEnglish(notice)}`);
  const found = new Set(documents.map(({ author }) => author));
  const wanted = Object.keys(AUTHORS);
  if (found.size !== wanted.length || !wanted.every((author) => found.has(author)))
    throw new Error(`${folder} must hold just these folders of books: ${wanted.join(', ')}.`);
  return documents.map((book) => ({ ...book, author: AUTHORS[book.author!] }));
}

export async function buildReadyMade(books: Document[]): Promise<Uint8Array> {
  const settings = { mostFeatures: MOST_FEATURES };
  const { lexicon, documents } = (await prepare(books, createRun())).inCanonicalOrder();
  return encodeModel(
    await trainPrepared(new PreparedCorpus(lexicon, excerpts(documents, TOKENS)), { settings }),
  );
}
