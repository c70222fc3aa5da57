import { PreparedCorpus } from '../engine/corpus/prepare.ts';
import { groupBy } from '../engine/numeric/arrays.ts';
import { createRun } from '../engine/numeric/run.ts';
import type { Catalogue, DocumentEntry } from './catalogue.ts';
import { loadBlocks } from './corpus.ts';
import type { ReadText, TokenCache } from './token-cache.ts';

/** A stored corpus as tokens, in canonical order. The audit and training share one, and so its screening. */
export type PreparedProject = PreparedCorpus<Omit<DocumentEntry, 'layers'> & ReadText>;

/** Reads only the texts that the cache lacks, and those a block at a time, so that they are never all in memory. */
export async function prepareProject(
  projectId: string,
  { documents, exclusions }: Catalogue,
  cache: TokenCache,
): Promise<PreparedProject> {
  const entries = documents.filter(({ leftOut }) => !leftOut);
  const unread = entries.filter((entry) => !cache.get(entry));
  for (const [id, own] of groupBy(unread, ({ block }) => block)) {
    const block = (await loadBlocks(projectId, own)).get(id)!;
    await cache.read(
      own,
      own.map(({ index }) => block[index] as string),
      createRun(),
    );
  }
  const read = entries.map((entry) => ({ ...entry, layers: undefined, ...cache.get(entry)! }));
  return new PreparedCorpus(cache.lexicon, read, exclusions).inCanonicalOrder();
}
