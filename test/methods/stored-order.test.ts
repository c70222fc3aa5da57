import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { findMethod } from '../../src/engine/methods/registry.ts';
import { resolveSettings } from '../../src/options/settings.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { mean, range } from '../../src/engine/numeric/arrays.ts';
import { createRun } from '../../src/engine/numeric/run.ts';

const CORPUS = generateCorpus(3, 3, 400);

test('a stored fusion model does not list its word pairs as a chain', async () => {
  const { pairKeys } = (await trainModel(CORPUS, { method: 'fusion' })).parts[0].parameters;
  const links = range(pairKeys.length / 2 - 1).map((i) =>
    Number(pairKeys[2 * i + 1] === pairKeys[2 * i + 2]),
  );
  expect(mean(links)).toBeLessThan(0.05);
});

test.each([
  ['cng', { n: 6 }, (model) => model],
  ['delta', { unit: 'characters', n: 6 }, ({ columns }) => columns],
  ['tree', {}, ({ plan }) => plan],
  ['tfidf', {}, (model) => model],
  ['naive-bayes', {}, (model) => model],
])('a stored %s model does not show which text came first', async (method, settings, partOf) => {
  const train = async (corpus) =>
    partOf((await trainModel(corpus, { method, settings })).parts[0].parameters);
  expect(await train([...CORPUS.slice(3), ...CORPUS.slice(0, 3)])).toEqual(await train(CORPUS));
});

test('fusion scores the same in its stored order', async () => {
  const [method, run] = [findMethod('fusion'), createRun()];
  const set = (await prepare(CORPUS, run)).trainingSet();
  const trained = await method.train(set, resolveSettings(method.settings), run);
  const tokens = set.lexicon.tokenise(generateCorpus(1, 1, 300, 2)[0].text);
  const score = (parameters) => method.scorer(parameters, set.lexicon).score(tokens);
  expect(score(method.forStorage(trained))).toEqual(score(trained));
});
