import { Attributor } from '../attribution/attributor.ts';
import type { Model } from '../attribution/model.ts';
import type { Claim } from '../attribution/reliability.ts';
import { totalLength } from '../numeric/arrays.ts';
import { poolFor, type Run, type Task } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { receiveLexicon, sendLexicon } from '../text/shared-lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

const TOKENS_A_SECOND = 1_300_000;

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
  const pool = poolFor(run, totalLength(texts) / TOKENS_A_SECOND);
  const forms = sendLexicon(lexicon);
  const shards = cutShards(texts, ({ length }) => length, pool.size).map((shard) => ({
    model,
    forms,
    texts: shard,
  }));
  return (await pool.map(judgeTask, shards, run.progress)).flat();
}

export const judgeTask: Task<{ model: Model; forms: string; texts: Tokens[] }, Judgement[]> = {
  name: 'judge',
  run({ model, forms, texts }) {
    const attributor = new Attributor(model, receiveLexicon(forms));
    return texts.map((tokens) => {
      const { ranking, verdict } = attributor.attribute(tokens);
      const [{ author, probability }] = ranking;
      return { author: model.authors.indexOf(author), claim: { probability, verdict } };
    });
  },
};
