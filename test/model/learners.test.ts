import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { MOST_SCORES } from '../../src/engine/attribution/leaders.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { inOneArray } from '../../src/engine/corpus/training-set.ts';
import { blend } from '../../src/engine/methods/blend/blend.ts';
import { tellingGrams } from '../../src/engine/methods/svm/telling-grams.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { CountedSet } from '../../src/engine/selection/counted-set.ts';
import { Attributor, evaluate, trainModel } from '../../src/index.ts';
import { addressesOf, isHeldOut, passagesOf } from './addresses.ts';

const ADDRESSES = addressesOf(['jackson', 'polk', 'grant'], 1300);
const KNOWN = ADDRESSES.filter((address) => !isHeldOut(address));
const ASKED = [5, 30, 200, 1200].flatMap((words) =>
  passagesOf(ADDRESSES.filter(isHeldOut), words).filter((_, i) => i % Math.ceil(100 / words) === 0),
);
const SETTINGS = { cost: 2, dispersionPower: 1, mostFeatures: 5000 };
const setOf = async (documents) => inOneArray((await prepare(documents, createRun())).trainingSet());

test.each(blend.estimators.filter(({ learn }) => learn))(
  'what $id has just learned scores new words as its stored parameters do',
  async (estimator) => {
    const counted = new CountedSet(await setOf(KNOWN));
    const { lexicon, whole } = counted;
    const texts = lexicon.tokeniseAll(ASKED.map(({ text }) => `${text} ungovernmentalish, Ω 77`));
    const { scorer, parameters } = estimator.learn(counted, SETTINGS, 1)(whole, createRun());
    const { score } = scorer();
    const stored = estimator.scorer(parameters(), lexicon);
    for (const tokens of texts)
      expect([...score(tokens)]).toEqual(Array.from(stored.score(tokens), (own) => expect.closeTo(own, 4)));
  },
);

test.each([false, true])(
  'an evaluation finds the model’s leaders at every length, and none among other writers (style only: %s)',
  async (styleOnly) => {
    const known = [...KNOWN, ...addressesOf(['pierce'], 1300).map((own) => ({ ...own, otherWriter: true }))];
    const asked = ASKED.map((own, i) => ({ ...own, name: `${i}`, work: `${i}` }));
    const choice = { settings: { styleOnly } };
    const { authors, predictions } = await evaluate(known, { ...choice, test: asked });
    const attributor = new Attributor(await trainModel(known, choice));
    expect(predictions.map(({ predicted }) => authors[predicted])).toEqual(
      asked.map(({ text }) => attributor.attribute(text).ranking[0].author),
    );
  },
);

test('an n-gram that nearly repeats a shorter one is counted in that one’s column', async () => {
  const text = 'quiz an am as at ax en on yn wn';
  const { spellingGrams } = new CountedSet(
    await setOf(
      ['A', 'B', 'C'].map((author) => ({ name: author, work: author, author, text: `${text} ${author}` })),
    ),
  );
  const { grams, copies } = tellingGrams(spellingGrams, 1000);
  const copiesOf = new Map(
    Array.from(grams, (gram, i) => [String.fromCodePoint(...spellingGrams.index.symbols(gram)), copies[i]]),
  );
  // The n-grams of " quiz ": four letters, five pairs, four triples, three of four and two of five.
  expect([...'quiz'].reduce((all, letter) => all + copiesOf.get(letter), 0)).toBe(18);
  expect(copiesOf.has('qui')).toBe(false);
  // It has only a fifth of the uses of either letter.
  expect(copiesOf.has('an')).toBe(true);
});

test('with more scores than can be held at once, an evaluation still finds the model’s leaders', async () => {
  const [known, asked] = [1, 2].map((seed) =>
    generateCorpus(Math.ceil(Math.sqrt(MOST_SCORES)) + 1, 1, 8, seed),
  );
  const { authors, predictions } = await evaluate(known, { test: asked });
  const attributor = new Attributor(await trainModel(known));
  expect(predictions.slice(0, 30).map(({ predicted }) => authors[predicted])).toEqual(
    asked.slice(0, 30).map(({ text }) => attributor.attribute(text).ranking[0].author),
  );
}, 30_000);
