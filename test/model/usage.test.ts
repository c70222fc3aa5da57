import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { inOneArray } from '../../src/engine/corpus/training-set.ts';
import { rareWords, wordEvidence } from '../../src/engine/methods/blend/word-evidence.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { CountedSet } from '../../src/engine/selection/counted-set.ts';

const SETTINGS = { dispersionPower: 1.2, mostFeatures: 100_000 };
const setOf = async (documents) => inOneArray((await prepare(documents, createRun())).trainingSet());

test('a fold’s rows give the scores of a model that never read the rest', async () => {
  const set = await setOf(generateCorpus(3, 3, 1000));
  const fold = { training: set.texts.slice(3), heldOut: set.texts.slice(0, 3) };
  const counted = new CountedSet(set);
  const { score } = wordEvidence.learn(counted, SETTINGS)(counted.maskOf(fold)).scorer();
  const apart = wordEvidence.scorer(
    wordEvidence.train({ ...set, texts: fold.training }, SETTINGS, createRun()),
    set.lexicon,
  );
  for (const { tokens } of fold.heldOut)
    expect([...score(tokens)]).toEqual(Array.from(apart.score(tokens), (value) => expect.closeTo(value, 2)));
});

test('a word that comes in one burst weighs less than one used as often throughout', async () => {
  const documents = generateCorpus(2, 16, 78).map((document, i) => {
    const added = [i % 8 === 0 && 'steady', i < 8 && i % 2 === 0 && 'bursty'].filter(Boolean);
    return { ...document, text: [document.text, ...added].join(' ') };
  });
  const set = await setOf(documents);
  const { score } = wordEvidence.scorer(wordEvidence.train(set, SETTINGS, createRun()), set.lexicon);
  const [steady, bursty] = ['steady', 'bursty']
    .map((word) => score(set.lexicon.tokenise(word)))
    .map(([first, second]) => first - second);
  expect(bursty).toBeGreaterThan(0);
  expect(bursty).toBeLessThan(0.8 * steady);
});

test('a second use of a word, which could be a burst, does not add to its weight as a first does', async () => {
  const added = ['once twice', '', 'twice', ''];
  const set = await setOf(
    generateCorpus(2, 4, 78).map((own, i) => ({ ...own, text: `${own.text} ${added[i] ?? ''}` })),
  );
  const { score } = wordEvidence.scorer(wordEvidence.train(set, SETTINGS, createRun()), set.lexicon);
  const [once, twice] = ['once', 'twice']
    .map((word) => score(set.lexicon.tokenise(word)))
    .map(([first, second]) => first - second);
  expect(twice).toBeGreaterThan(0);
  expect(twice).toBeLessThan(once);
});

test('a word used once weighs less than a habit, and more among the rare words', async () => {
  const documents = generateCorpus(2, 16, 70).map((own, i, [first]) => {
    const added = [i === 0 && 'gloaming', own.author === first.author && 'indeed'];
    return { ...own, text: [own.text, ...added.filter(Boolean)].join(' ') };
  });
  const set = await setOf(documents);
  const rareOverCommon = (estimator, settings) => {
    const { score } = estimator.scorer(estimator.train(set, settings, createRun()), set.lexicon);
    const [rare, common] = ['gloaming', 'indeed']
      .map((word) => score(set.lexicon.tokenise(word)))
      .map(([first, second]) => first - second);
    expect(Math.min(rare, common)).toBeGreaterThan(0);
    return rare / common;
  };
  expect(rareOverCommon(wordEvidence, SETTINGS)).toBeLessThan(1);
  expect(rareOverCommon(rareWords, { ...SETTINGS, rarityPower: 1.25 })).toBeGreaterThan(5);
});
