import { Attributor } from '../attribution/attributor.ts';
import type { Model } from '../attribution/model.ts';
import { totalLength } from '../numeric/arrays.ts';
import { THIS_THREAD, type Run, type Task } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import { receiveLexicon, sendLexicon } from '../text/shared-lexicon.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Claim } from './reliability.ts';

/** Below this many tokens, a copy of the model costs another thread more than it saves. */
const POOL_WORTHY = 200_000;

export interface Judgement {
  author: number;
  claim?: Claim;
}

/** What a calibrated model says of each text, side by side if they are many. */
export async function judgeAll(
  model: Model,
  lexicon: Lexicon,
  texts: Tokens[],
  run: Run,
): Promise<Judgement[]> {
  if (texts.length === 0) return [];
  const pool = totalLength(texts) >= POOL_WORTHY ? run.pool : THIS_THREAD;
  const sent = { ...model, forms: sendLexicon(lexicon) };
  const shards = cutShards(texts, ({ length }) => length, pool.size).map((shard) => ({
    model: sent,
    texts: shard,
  }));
  return (await pool.map(judgeTask, shards, run.progress)).flat();
}

export const judgeTask: Task<{ model: Model; texts: Tokens[] }, Judgement[]> = {
  name: 'judge',
  run({ model, texts }) {
    const attributor = new Attributor(model, receiveLexicon(model.forms));
    return texts.map((tokens) => {
      const { ranking, verdict } = attributor.attribute(tokens);
      const [{ author, probability }] = ranking;
      return { author: model.authors.indexOf(author), claim: { probability, verdict } };
    });
  },
};
