import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Attributor, MOST_LOAD } from '../../src/engine/attribution/attributor.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { range } from '../../src/engine/numeric/arrays.ts';

const CORPUS = generateCorpus(3, 3, 300);

/** A tenth of the most that a lexicon may hold, in words that no other text has. */
function strangeText(text) {
  const letters = (word) => `${text}x${word}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]);
  return range(MOST_LOAD / 1000)
    .map((word) => letters(word).padEnd(100, 'z'))
    .join(' ');
}

test.each(['blend', 'fusion', 'tree'])('%s forgets strange words, and answers as before', async (method) => {
  const attributor = new Attributor(await trainModel(CORPUS, { method }));
  const before = attributor.attribute(CORPUS[0].text);
  const loads = range(14).map((text) => {
    attributor.attribute(strangeText(text));
    return attributor.lexicon.load;
  });
  expect(Math.max(...loads)).toBeLessThan(1.15 * MOST_LOAD);
  expect(loads.at(-1)).toBeLessThan(MOST_LOAD / 2);
  expect(attributor.attribute(CORPUS[0].text)).toEqual(before);
});
