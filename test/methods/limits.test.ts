import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { BATCHED, NgramIndex } from '../../src/engine/features/ngram-index.ts';
import { LONGEST_GRAM, longestGrams } from '../../src/engine/features/spellings.ts';
import { range, sum } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { trainModel } from '../../src/index.ts';

test('twice the authors are calibrated on no more passages', async () => {
  const trialsWith = async (authors) => {
    const { calibration } = await trainModel(generateCorpus(authors, 2, 8), { method: 'naive-bayes' });
    return sum(calibration.knots.map(({ trials }) => trials));
  };
  const trials = await trialsWith(400);
  expect(trials).toBeGreaterThan(200);
  expect(await trialsWith(800)).toBeLessThan(1.1 * trials);
});

test('trees refuse more than 2,000 authors', async () => {
  await expect(trainModel(generateCorpus(2001, 1, 8), { method: 'tree' })).rejects.toThrow(
    'Trees take at most',
  );
});

test('a run of data brings few n-grams for its length', () => {
  const random = new Random(1);
  const lexicon = new Lexicon();
  lexicon.tokenise(
    range(50_000)
      .map(() => String.fromCharCode(97 + random.below(26)))
      .join(''),
  );
  const index = new NgramIndex(undefined, BATCHED);
  longestGrams(lexicon, index, LONGEST_GRAM, Int32Array.from(range(lexicon.forms.size)));
  expect(index.size).toBeLessThan(10_000);
});
