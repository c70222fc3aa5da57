import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { symbolGrams } from '../../src/engine/features/symbol-grams.ts';
import { blend } from '../../src/engine/methods/blend/blend.ts';
import { countEach, range } from '../../src/engine/numeric/arrays.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { FILTERS } from '../../src/io/files/filters.ts';
import { Attributor, decodeModel, encodeModel, trainModel } from '../../src/index.ts';
import { addressesOf } from './addresses.ts';

const CORPUS = generateCorpus(3, 3, 1500);

test('the kernel counts the n-grams that slicing finds, as its tables grow', () => {
  const view = symbolGrams({ symbols: (symbols) => symbols }, 3);
  const check = (symbols) => {
    const grams = [...view.features(symbols)].filter((gram) => gram >= 0);
    const counted = countEach(grams.map((gram) => view.index.symbols(gram).join()));
    const sliced = [1, 2, 3].flatMap((n) =>
      range(symbols.length - n + 1).map((i) => symbols.slice(i, i + n).join()),
    );
    expect(counted).toEqual(countEach(sliced));
  };
  fc.assert(fc.property(fc.int32Array({ min: 0, max: 30, maxLength: 60, size: 'max' }), check), { seed: 1 });
});

test('each filter of a file gives back any integers', () => {
  const check = (array) => {
    for (const { apply, undo } of FILTERS.filter(({ suits }) => suits(array)))
      expect(undo(apply(array))).toEqual(array);
  };
  fc.assert(fc.property(fc.int32Array(), check), { seed: 1 });
});

test('each part scores alike as it is stored', async () => {
  const run = createRun();
  const set = (await prepare(CORPUS, run)).trainingSet();
  const tokens = set.lexicon.tokenise(generateCorpus(1, 1, 100, 2)[0].text);
  for (const { estimator, settings } of blend.parts(set, { mostFeatures: 100_000 })) {
    const trained = await estimator.train(set, settings, run);
    const [before, after] = [trained, estimator.forStorage?.(trained) ?? trained].map((parameters) =>
      estimator.scorer(parameters, set.lexicon).score(tokens),
    );
    before.forEach((score, author) => expect(after[author] / score).toBeCloseTo(1, 2));
  }
});

test('a blend with fewer features is smaller, and still knows its authors', async () => {
  const texts = addressesOf(['jackson', 'grant', 'reagan'], 3000);
  const isAsked = (text) => text === texts.findLast(({ author }) => author === text.author);
  const known = texts.filter((text) => !isAsked(text));
  const [whole, small] = await Promise.all(
    [{}, { mostFeatures: 12_000 }].map((settings) => trainModel(known, { settings })),
  );
  expect(encodeModel(small).length).toBeLessThan(0.9 * encodeModel(whole).length);
  const attributor = new Attributor(decodeModel(encodeModel(small)));
  for (const { author, text } of texts.filter(isAsked))
    expect(attributor.attribute(text).ranking[0].author).toBe(author);
});

test('among hundreds of authors the blend only counts, and its shares still make a whole', async () => {
  const set = (await prepare(generateCorpus(201, 1, 80), createRun())).trainingSet();
  const parts = blend.parts(set, { mostFeatures: 100_000 });
  expect(parts.map(({ estimator }) => estimator.id)).toEqual(['words', 'characters']);
  expect(parts[0].share(500) + parts[1].share(500)).toBeCloseTo(1);
});

test('rare words count in a page, the more the less is known, and never where style alone is asked for', async () => {
  const shareOf = async (words, settings) => {
    const set = (await prepare(generateCorpus(2, 2, words), createRun())).trainingSet();
    const parts = blend.parts(set, { mostFeatures: 750_000, ...settings });
    return parts.find(({ estimator }) => estimator.id === 'rare-words')?.share;
  };
  const [ofLittle, ofMore] = [await shareOf(500), await shareOf(4000)];
  expect(ofLittle(15)).toBe(0);
  expect(ofLittle(500)).toBeGreaterThan(ofMore(500));
  expect(ofMore(500)).toBeGreaterThan(0);
  expect(await shareOf(10_000)).toBeUndefined();
  expect(await shareOf(500, { styleOnly: true })).toBeUndefined();
});
