import { describe, expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { forward, reestimate } from '../../src/engine/methods/frequencies/hidden-markov.ts';
import { activate, logitsOf } from '../../src/engine/methods/frequencies/neural-network.ts';
import { range, sum } from '../../src/engine/numeric/arrays.ts';
import { softmax } from '../../src/engine/numeric/softmax.ts';
import {
  Attributor,
  attribute,
  decodeModel,
  encodeModel,
  evaluate,
  featureTable,
  trainModel,
} from '../../src/index.ts';
import { FEATURE_KINDS } from '../../src/options/features.ts';
import outside from './scikit-learn.json';

const near = (values, digits = 4) => Array.from(values, (value) => expect.closeTo(value, digits));
const documentOf = (text, author, i) => ({ name: `${i}`, work: `${i}`, author: `${author}`, text });
const stored = async (corpus, method, settings) =>
  decodeModel(encodeModel(await trainModel(corpus, { method, settings })));
const scoresOf = (model, text) =>
  new Attributor(model)
    .attribute(text)
    .ranking.sort((a, b) => a.author.localeCompare(b.author))
    .map(({ score }) => score);

describe('as scikit-learn', () => {
  const textOf = (counts) => counts.map((count, word) => `${'abcdef'[word]} `.repeat(count)).join('');
  const documents = outside.counts.map((counts, i) => documentOf(textOf(counts), outside.authors[i], i));
  const corpus = { documents, exclusions: { boilerplate: false } };

  test.each([
    ['nsc', { shrinkage: 0.4 }],
    ['knn', { k: 5, measure: 'manhattan' }],
  ])('%s %j', async (method, settings) => {
    const model = await stored(corpus, method, settings);
    expect(outside.queries.map((counts) => scoresOf(model, textOf(counts)))).toEqual(
      outside[method].map((row) => near(row)),
    );
  });

  test('a network of the same weights', () => {
    const [hidden, output, biases] = ['hidden', 'output', 'biases'].map(
      (key) => new Float32Array(outside[key]),
    );
    const layers = { units: 4, hidden, output, biases };
    outside.queries.forEach((counts, i) => {
      const input = { features: range(6), values: counts.map((count) => Math.sqrt(count / sum(counts))) };
      expect([...softmax(logitsOf(layers, activate(layers, input)))]).toEqual(near(outside.network[i]));
    });
  });
});

test('the network learns what no linear method can: one word or the other, but not both or neither', async () => {
  const cases = [
    ['a b c', 0],
    ['c', 0],
    ['a c', 1],
    ['b c', 1],
  ];
  const corpus = cases.map(([words, author], i) => documentOf(`${words} `.repeat(20), author, i));
  const attributor = new Attributor(await trainModel(corpus, { method: 'neural-network' }));
  expect(corpus.map(({ text }) => attributor.attribute(text).ranking[0].author)).toEqual([
    '0',
    '0',
    '1',
    '1',
  ]);
});

describe('a hidden Markov model', () => {
  const chain = {
    transitions: Float32Array.of(0.7, 0.3, 0.4, 0.6),
    emissions: Float32Array.of(0.5, 0.1, 0.4, 0.3, 0.1, 0.6),
  };
  const symbols = Int32Array.of(0, 2, 2, 1, 0);
  /** Every path of states, from the one before the text, with its probability. */
  const paths = range(2 ** 6).map((bits) => {
    const states = range(6).map((t) => (bits >> t) & 1);
    const step = (p, symbol, t) =>
      p * chain.transitions[2 * states[t] + states[t + 1]] * chain.emissions[2 * symbol + states[t + 1]];
    return { states, p: symbols.reduce(step, 0.5) };
  });
  const expected = (happens) =>
    sum(paths.map(({ states, p }) => p * range(5).filter((t) => happens(states, t)).length));

  test('gives a text the sum over all its paths', () => {
    expect(sum(forward(chain, symbols).map(Math.log))).toBeCloseTo(Math.log(sum(paths.map(({ p }) => p))), 6);
  });

  test('is re-estimated from the counts expected over all its paths', () => {
    const { transitions, emissions } = reestimate(chain, [symbols], chain, 0);
    const moves = (at) =>
      expected((states, t) => 2 * states[t] + states[t + 1] === at) /
      expected((states, t) => states[t] === at >> 1);
    const uses = (at) =>
      expected((states, t) => 2 * symbols[t] + states[t + 1] === at) /
      expected((states, t) => states[t + 1] === (at & 1));
    expect([...transitions]).toEqual(near(range(4).map(moves)));
    expect([...emissions]).toEqual(near(range(6).map(uses)));
  });
});

describe('the choice of features', () => {
  const annotate = (change, text) =>
    text
      .match(/[\p{L}\p{M}]+|\S/gu)
      .map(change)
      .join(' ');
  const works = generateCorpus(2, 4, 200).map((work, i) => {
    const text = work.text.replace(/(\S+ ){3}/g, i % 2 ? '$&Walking; ' : '$&(zebras) ');
    const layers = {
      lemmas: annotate((word) => word.slice(0, 3), text),
      tags: annotate((word) => `N${word.length}$`, text),
    };
    return { ...work, text, layers };
  });
  const [training, unseen] = [works.slice(0, 6), works.slice(6)];

  test.each(Object.keys(FEATURE_KINDS))('%s names unseen works, and its evidence adds up', async (unit) => {
    const answers = await attribute(await stored(training, 'delta', { unit, top: 10 }), unseen, {
      evidence: true,
    });
    expect(answers.map(({ ranking }) => ranking[0].author)).toEqual(unseen.map(({ author }) => author));
    for (const { explanation } of answers) expect(explanation.evidence.rest).toBeCloseTo(0, 6);
    expect((await evaluate(works, { method: 'nsc', settings: { unit } })).accuracy).toBe(1);
  });

  test.each([
    { top: 30, fromRank: 5, culling: 50 },
    { unit: 'word-ngrams', top: 20, lowerCase: false, stopList: 'zebras,none' },
    { unit: 'affixes', n: 2, top: 20 },
    { unit: 'tags', n: 1 },
    { wordList: 'walking,zebras,absent' },
  ])('Delta with %j measures on Explore’s table', async (settings) => {
    const { unit: features = 'words', n: ngram, ...others } = settings;
    const { matrix } = await featureTable(training, { features, ngram, ...others });
    const centroid = (author) =>
      matrix[0].map((_, i) => sum(matrix.map((row, j) => (j % 2 === author) * row[i])) / 3);
    const model = await stored(training, 'delta', { ...settings, measure: 'manhattan' });
    const [{ ranking }] = await attribute(model, [training[0]]);
    const distances = [0, 1].map((author) =>
      sum(centroid(author).map((rate, i) => Math.abs(rate - matrix[0][i]))),
    );
    expect(ranking.map(({ score }) => score)).toEqual(near(distances));
  });

  test.each(['delta', 'nsc', 'cng', 'hmm'])(
    'the evidence of %s speaks for the leader, distance or not',
    async (method) => {
      const [{ explanation }] = await attribute(
        await stored(training, method, method === 'cng' ? {} : { top: 10 }),
        [unseen[0]],
        {
          evidence: true,
        },
      );
      expect(explanation.evidence.difference).toBeGreaterThan(0);
      expect(explanation.evidence.tellingWords[0].word).toBe('zebras');
    },
  );

  test('a tag is one feature, whatever its characters', async () => {
    expect((await featureTable(works, { features: 'tags', ngram: 1 })).features).toContain('N7$');
  });

  test.each([
    [
      () => trainModel(generateCorpus(2, 1, 20), { method: 'delta', settings: { unit: 'tags' } }),
      'have no tags',
    ],
    [() => trainModel(works, { method: 'knn', settings: { wordList: 'qq,zz' } }), 'No entry'],
    [
      () => evaluate(works, { method: 'delta', sweep: { setting: 'unit', values: ['words', 'tags'] } }),
      'share a run',
    ],
  ])('refuses what cannot work: %#', (job, message) => expect(job()).rejects.toThrow(message));

  test('a sweep over the kind gives each its own defaults', async () => {
    const { sweep } = await evaluate(works, {
      method: 'delta',
      sweep: { setting: 'unit', values: ['words', 'characters'] },
    });
    expect(sweep.map(({ settings }) => settings.lowerCase)).toEqual([true, false]);
  });
});

test('with one text an author, Delta gives the parts of each to their own author', async () => {
  const corpus = generateCorpus(2, 1, 6000);
  const rightWith = async (sampleWords) => {
    const attributor = new Attributor(
      await trainModel(corpus, { method: 'delta', settings: { sampleWords } }),
    );
    const isRight = ({ author, text }) =>
      text.match(/(\S+ ){100}/g).map((part) => +(attributor.attribute(part).ranking[0].author === author));
    return sum(corpus.flatMap(isRight));
  };
  expect(await rightWith('auto')).toBeGreaterThan(await rightWith('whole'));
});
