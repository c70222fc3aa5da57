import { totalLength } from '../numeric/arrays.ts';
import { poolFor, type Run } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { renumber, type Tokens } from '../text/tokens.ts';
import { tokeniseTask } from './tokenise.task.ts';

/** Counts only the scanning: the rest is done again when the threads' lexicons are merged. */
const CHARACTERS_A_SECOND = 130_000_000;
const CHARACTERS_PER_STEP = 4_000_000;
/** Each task cleans its spellings anew and has its lexicon merged, so tasks are few. */
const CHARACTERS_PER_TASK = 40_000_000;

/** Tokenises into `lexicon`. The ids are the same with any number of threads. */
export async function tokeniseTexts(lexicon: Lexicon, texts: readonly string[], run: Run): Promise<Tokens[]> {
  const characters = totalLength(texts);
  const cut = (count: number): string[][] => cutShards(texts, ({ length }) => length, count);
  const threads = poolFor(run, characters / CHARACTERS_A_SECOND).size;
  if (threads === 1) {
    const shards = cut(Math.ceil((characters + 1) / CHARACTERS_PER_STEP));
    return shards.flatMap((shard, step) => {
      run.progress(step / shards.length);
      return lexicon.tokeniseAll(shard);
    });
  }
  const shards = cut(threads * Math.ceil((characters + 1) / CHARACTERS_PER_TASK / threads));
  const inputs = shards.map((own) => ({ texts: own, asTyped: lexicon.asTyped }));
  return (await run.pool.map(tokeniseTask, inputs, run.progress)).flatMap((shard) => {
    const joined = renumber(shard.tokens, lexicon.addForms(shard.forms));
    let end = 0;
    return shard.lengths.map((length) => joined.subarray(end, (end += length)));
  });
}
