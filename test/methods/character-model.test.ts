import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { characterModel } from '../../src/engine/methods/blend/character-model.ts';
import { createRun } from '../../src/engine/numeric/run.ts';

test('a text too long to remember for every author scores as the sum of its halves', async () => {
  const run = createRun();
  const documents = generateCorpus(200, 1, 50).map((row) => ({ ...row, name: row.work }));
  const set = (await prepare(documents, run)).trainingSet();
  const scorer = characterModel.scorer(await characterModel.train(set, {}, run), set.lexicon);
  const [tokens] = set.lexicon.tokeniseAll([`${generateCorpus(1, 1, 25_000, 2)[0].text} ωμέγα`]);

  const middle = tokens.length >> 1;
  const [first, second] = [tokens.subarray(0, middle), tokens.subarray(middle)].map(scorer.score);
  scorer.score(tokens).forEach((score, author) => {
    expect(score / (first[author] + second[author])).toBeCloseTo(1, 5);
  });
});
