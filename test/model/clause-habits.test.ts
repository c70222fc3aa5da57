import { expect, test } from 'vitest';
import {
  ClauseCounter,
  fitClauseHabits,
  oddnessOf,
} from '../../src/engine/attribution/open-set/clause-habits.ts';
import { mean } from '../../src/engine/numeric/arrays.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { Attributor, trainModel } from '../../src/index.ts';
import { addressesOf, isHeldOut, passagesOf } from './addresses.ts';

test('marks and the words after them are counted, and each is compared at its own variance', () => {
  const lexicon = new Lexicon();
  const [joining, parting] = ['We came, and we saw. ', 'We came. And we saw. '].map((sentences) =>
    lexicon.tokenise(sentences.repeat(10)),
  );
  const terms = lexicon.lowerCase.all(lexicon.tokenise(', . and'));
  const habits = fitClauseHabits(lexicon, terms, [
    [joining, joining],
    [parting, parting],
  ]);
  const [usual, odd] = [joining, parting].map((text) =>
    new ClauseCounter(lexicon, terms).usesIn(text, habits.keys),
  );
  // A comma, a full stop, ", and", ". And", and all the tokens.
  expect(usual).toEqual([10, 10, 10, 0, 70]);
  expect(odd).toEqual([0, 20, 0, 10, 70]);
  expect(oddnessOf(usual, habits, 0).oddOpeners).toBeCloseTo(Math.log(1 / 3));
  // By hand: (1/7)² / (r² · .003 + r · (1/70 + 1/140)), at pooled and smoothed rates r of .1095 and .0619.
  expect(oddnessOf(odd, habits, 0).oddOpeners).toBeCloseTo(Math.log((8.56 + 15.25 + 1) / 3), 2);
});

test('the leader’s own words, with their clauses joined otherwise, are likelier someone else’s', async () => {
  const addresses = addressesOf(['jackson', 'grant', 'reagan'], 3000);
  const attributor = new Attributor(await trainModel(addresses.filter((text) => !isHeldOut(text))));
  const own = passagesOf(addresses.filter(isHeldOut), 500).map(({ text }) => text);
  const [asWritten, rejoined] = [own, own.map((text) => text.replaceAll(/,? (and|which|to) /g, ', $1 '))].map(
    (texts) => ({
      oddness: mean(texts.map((text) => attributor.examine(text).likeness.oddOpeners)),
      someoneElse: mean(texts.map((text) => attributor.attribute(text).someoneElse)),
    }),
  );
  expect(asWritten.oddness).toBeCloseTo(0, 0);
  expect(rejoined.oddness).toBeGreaterThan(1);
  expect(rejoined.someoneElse).toBeGreaterThan(asWritten.someoneElse + 0.1);
});
