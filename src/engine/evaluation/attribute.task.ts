import { Attributor } from '../attribution/attributor.ts';
import type { Model } from '../attribution/model.ts';
import { totalLength } from '../numeric/arrays.ts';
import { poolFor, type Run, type Task } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { receiveLexicon, sendLexicon } from '../text/shared-lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Answer } from './fold.task.ts';

const TOKENS_A_SECOND = 1_300_000;

/** What a calibrated model says of each text, side by side if they are many. */
export async function attributeAll(
  model: Model,
  lexicon: Lexicon,
  texts: Tokens[],
  run: Run,
): Promise<Answer[]> {
  if (texts.length === 0) return [];
  const pool = poolFor(run, totalLength(texts) / TOKENS_A_SECOND);
  const forms = sendLexicon(lexicon);
  const shards = cutShards(texts, ({ length }) => length, pool.size).map((shard) => ({
    model,
    forms,
    texts: shard,
  }));
  return (await pool.map(attributeTask, shards, run.progress)).flat();
}

export const attributeTask: Task<{ model: Model; forms: string; texts: Tokens[] }, Answer[]> = {
  name: 'attribute',
  run({ model, forms, texts }) {
    const attributor = new Attributor(model, receiveLexicon(forms));
    return texts.map((tokens) => {
      const { ranking, verdict } = attributor.attribute(tokens);
      const [{ author, probability }] = ranking;
      return { author: model.authors.indexOf(author), claim: { probability, verdict } };
    });
  },
};
