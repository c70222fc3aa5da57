import { expect, test } from 'vitest';
import { mean, range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { Attributor, trainModel } from '../../src/index.ts';
import { addressesOf } from './addresses.ts';

const TEXTS = addressesOf(['jackson', 'polk', 'grant', 'cleveland', 'pierce'], 1500).map((address) => ({
  ...address,
  text: address.text.split(' ').slice(1000).join(' '),
}));

test.each(['blend', 'svm'])('%s often names a label that has a third of the other’s text', async (method) => {
  const random = new Random(1);
  const toLarger = [];
  for (const _ of range(16)) {
    // Dealt at random, so that the labels differ in nothing else.
    const dealt = random.shuffle([...TEXTS]);
    const known = dealt.slice(0, 4).map((text, i) => ({ ...text, author: i < 3 ? 'larger' : 'smaller' }));
    const attributor = new Attributor(await trainModel(known, { method }));
    for (const { text } of dealt.slice(4))
      toLarger.push(Number(attributor.attribute(text).ranking[0].author === 'larger'));
  }
  expect(mean(toLarger)).toSatisfy((share) => share > 0.25 && share < 0.8);
});
