import type { Run, Task } from '../numeric/run.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { receiveLexicon, sendLexicon, type SentLexicon } from '../text/shared-lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { Attributor } from './attributor.ts';
import { batchesOf, shareOut } from './batches.ts';
import type { Model } from './model.ts';

/** The leading candidate of each text, on several threads if they are many. `lexicon` is the model's own. */
export async function findLeaders(
  model: Model,
  texts: Tokens[],
  lexicon: Lexicon,
  run: Run,
): Promise<number[]> {
  const [{ pool, shards }, forms] = [shareOut(texts, model, run), sendLexicon(lexicon)];
  const jobs = shards.map((own) => ({ model, forms, texts: own }));
  return (await pool.map(leadersTask, jobs, run.progress)).flat();
}

export const leadersTask: Task<{ model: Model; forms: SentLexicon; texts: Tokens[] }, number[]> = {
  name: 'leaders',
  run({ model, forms, texts }, progress) {
    const attributor = new Attributor(model, receiveLexicon(forms));
    return batchesOf(texts, model).flatMap((batch, step, { length }) => {
      progress?.(step / length);
      return attributor.leadersOf(batch);
    });
  },
};
