import { totalLength } from '../numeric/arrays.ts';
import type { Run } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { renumber, type Tokens } from '../text/tokens.ts';
import type { Document, TokenisedDocument } from './document.ts';
import { tokeniseTask } from './tokenise.task.ts';

/** Below this many characters, starting a thread costs more than it saves. */
const POOL_WORTHY = 20_000_000;
const CHARACTERS_PER_STEP = 4_000_000;
/** Each task cleans its spellings anew and has its lexicon merged, so tasks are few. */
const CHARACTERS_PER_TASK = 40_000_000;

/** Tokenises into `lexicon`. The ids are the same with any number of threads. */
export async function tokeniseDocuments(
  lexicon: Lexicon,
  documents: readonly Document[],
  run: Run,
  poolWorthy = POOL_WORTHY,
): Promise<TokenisedDocument[]> {
  const texts = documents.map(({ text }) => text);
  const characters = totalLength(texts);
  const cut = (count: number): string[][] => cutShards(texts, ({ length }) => length, count);
  const threads = run.pool.size;

  let tokens: Tokens[];
  if (characters < poolWorthy || threads === 1) {
    const shards = cut(Math.ceil((characters + 1) / CHARACTERS_PER_STEP));
    tokens = shards.flatMap((shard, step) => {
      run.progress(step / shards.length);
      return lexicon.tokeniseAll(shard);
    });
  } else {
    const shards = cut(threads * Math.ceil((characters + 1) / CHARACTERS_PER_TASK / threads));
    tokens = (await run.pool.map(tokeniseTask, shards, run.progress)).flatMap((shard) => {
      const joined = renumber(shard.tokens, lexicon.addForms(shard.forms));
      let end = 0;
      return shard.lengths.map((length) => joined.subarray(end, (end += length)));
    });
  }
  return documents.map(({ name, author, work }, i) => ({ name, author, work, tokens: tokens[i] }));
}
