import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Explorer, UserError, views } from '../../src/index.ts';
import { inEnglish } from '../../src/notice.ts';
import { MEASURES } from '../../src/options/distances.ts';
import { FEATURE_KINDS } from '../../src/options/features.ts';
import { corpusOf } from './corpus.ts';

function numbersIn(value) {
  if (typeof value === 'number') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

test('on few, empty, short or identical texts a view is finite, or says what it needs', async () => {
  const texts = fc.constantFrom('', 'a', '12 !', 'a b', 'a a a', 'the cat sat on the mat');
  const rows = fc.array(fc.tuple(fc.constantFrom('A', 'B', null), texts), { maxLength: 4 });
  const wording = fc.record({ asIs: fc.boolean(), styleOnly: fc.boolean() });
  const units = fc.record({
    unit: fc.constantFrom('works', 'authors', 'samples', 'field'),
    sampleWords: fc.constant(10),
  });
  const table = fc.record({
    features: fc.constantFrom(...Object.keys(FEATURE_KINDS)),
    culling: fc.constantFrom(0, 100),
  });
  const measure = fc.constantFrom(...Object.keys(MEASURES));
  await fc.assert(
    fc.asyncProperty(
      rows,
      wording,
      units,
      table,
      measure,
      async (documents, words, unit, features, distance) => {
        const explorer = new Explorer(corpusOf(...documents));
        const compared = { ...unit, ...features, measure: distance };
        for (const [name, options] of [
          ['cluster', compared],
          ['cluster', { ...compared, tree: 'consensus' }],
          ['heatMap', compared],
          ['project', compared],
          ['project', { ...compared, projection: 'mds' }],
          ['network', compared],
          ['featureTable', { ...unit, ...features, values: 'z-scores' }],
          ['scatter', { ...unit, n1: 1, n2: 2, plots: 'references' }],
          ['textMeasures', unit],
          ['keywords', {}],
          ['countTable', { kind: 'pairs' }],
          ['concordance', { query: 'a' }],
        ]) {
          const view = await views[name](explorer, { ...words, ...options }).catch((error) =>
            error instanceof UserError ? {} : Promise.reject(error),
          );
          expect(numbersIn(view).filter((number) => !Number.isFinite(number))).toEqual([]);
        }
      },
    ),
    { numRuns: 150, seed: 1 },
  );
});

test('what an explorer remembers never changes an answer', async () => {
  const documents = generateCorpus(2, 2, 150);
  const explorer = new Explorer(documents);
  const settings = fc.record({
    measure: fc.constantFrom('burrows', 'cng'),
    features: fc.constantFrom(...Object.keys(FEATURE_KINDS)),
    ngram: fc.constantFrom(1, 2),
    unit: fc.constantFrom('works', 'authors', 'samples'),
    sampleWords: fc.constantFrom(30, 60),
    except: fc.constantFrom('', 'work 0'),
    lowerCase: fc.boolean(),
    styleOnly: fc.boolean(),
    asIs: fc.boolean(),
  });
  const answer = (corpus, options) => views.distances(corpus, options).then(({ matrix }) => matrix, String);
  await fc.assert(
    fc.asyncProperty(settings, async (options) => {
      expect(await answer(explorer, options)).toEqual(await answer(documents, options));
    }),
    { seed: 1 },
  );
});

test('a wrong option is an error, and one without effect is named', async () => {
  const documents = generateCorpus(2, 2, 50);
  await expect(views.distances(documents, { measur: 'cng' })).rejects.toThrow(UserError);
  await expect(views.keywords(documents, { first: 'Nobody' })).rejects.toThrow(UserError);
  const notices = [];
  await views.distances(
    documents,
    { measure: 'cng', stopList: 'be' },
    { notify: (told) => notices.push(told) },
  );
  expect(notices.map(({ values }) => values.name)).toEqual(['stopList']);
});

test('a consensus has no two trees of the same features', async () => {
  const corpus = corpusOf(['A', 'a a b c d'], ['A', 'a b b c d'], ['B', 'a b c c d e']);
  const consensus = (options) => views.cluster(corpus, { tree: 'consensus', culling: 100, ...options });
  expect(await consensus()).toMatchObject({ featuresUsed: 4, sizes: [2, 3, 4] });
  await expect(consensus({ fewest: 100, step: 100 })).rejects.toThrow('there are 4 features');
});

test('texts are filtered and grouped by their fields, and by being disputed', async () => {
  const corpus = corpusOf(
    ['A', 'a', { genre: 'verse' }],
    ['A', 'b b', { genre: 'prose' }],
    [null, 'a c c', { genre: 'prose' }],
    ['B', 'd'],
  );
  const words = async (options) => {
    const { names, measures } = await views.textMeasures(corpus, options);
    return Object.fromEntries(names.map((name, i) => [name, measures[i].words]));
  };
  expect(await words({ only: 'genre=prose, B' })).toEqual({ 1: 2, 2: 3, 3: 1 });
  expect(await words({ only: 'genre=prose', except: 'disputed' })).toEqual({ 1: 2 });
  expect(await words({ unit: 'field', groupBy: 'genre' })).toEqual({ verse: 1, prose: 5 });
  expect(await words({ unit: 'field' })).toEqual({ no: 4, yes: 3 });
  await expect(words({ unit: 'field', groupBy: 'constructor' })).rejects.toThrow(
    'The corpus has: genre, disputed',
  );
});

test('a text’s measures, worked by hand', async () => {
  const corpus = corpusOf(['A', 'The well-fed cat sat. The end!'], ['B', 'a b c d '.repeat(50)]);
  const [short, long] = (await views.textMeasures(corpus)).measures;
  // Of the 6 words only “the” repeats: K = 10⁴ · (2² + 4 · 1² − 6) / 6².
  expect(short).toEqual({
    words: 6,
    sentenceLength: 3,
    wordLength: 23 / 6,
    mattr: null,
    yuleK: 20_000 / 36,
    punctuation: 200 / 6,
    sadhu: null,
  });
  expect(long.mattr).toBeCloseTo(0.04, 12);
});

test('a work of the reference author is measured from their other works, as a pasted copy of it would be', async () => {
  const [first, second, other] = generateCorpus(3, 1, 500).map(({ text }) => text);
  const plot = { reference: 'A', n1: 2, n2: 3, L: 200, wholeTexts: true };
  const inside = await views.scatter(corpusOf(['A', first], ['A', second], ['B', other]), plot);
  const outside = await views.scatter(corpusOf(['A', second], ['B', other]), { ...plot, pasted: first });
  expect(outside.items.map(({ name }) => name)).toEqual(['1', 'Pasted text']);
  expect(inside.plots[0].xs[0]).toBeCloseTo(outside.plots[0].xs[1], 9);
  expect(inside.plots[0].ys[0]).toBeCloseTo(outside.plots[0].ys[1], 9);
});

test('an author’s pairs are counted within texts, ranked and searched', async () => {
  const corpus = corpusOf(['A', 'The cat, the cat'], ['A', 'the dog'], ['B', 'the cat']);
  const pairs = (search) => views.countTable(corpus, { kind: 'pairs', search, limit: 2 });
  expect(await pairs('')).toEqual({
    source: 'A',
    total: 4,
    distinct: 3,
    matches: 3,
    rows: [
      { rank: 1, entry: 'the cat', count: 2 },
      { rank: 2, entry: 'cat the', count: 1 },
    ],
  });
  expect((await pairs('DO')).rows).toEqual([{ rank: 3, entry: 'the dog', count: 1 }]);
});

test('a filter that leaves nothing of a reference or a source is named as the cause', async () => {
  const corpus = corpusOf(['Ann', 'a cat sat'], ['Bob', 'the dog ran'], ['Cy', 'one hen']);
  const cause = 'All of Ann is left out by';
  await expect(views.scatter(corpus, { reference: 'Ann', except: 'Ann' })).rejects.toThrow(cause);
  await expect(views.countTable(corpus, { source: 'Ann', only: 'Bob' })).rejects.toThrow(cause);
  await expect(views.scatter(corpus, { only: 'Ann', except: 'Ann' })).rejects.toThrow('leave no text');
});

test('a note tells works of one name apart by their authors', async () => {
  const essays = corpusOf(['Ann', 'the cat sat'], ['Bo', 'a dog ran']).map((text) => ({
    ...text,
    work: 'essay',
  }));
  const { notes } = await views.heatMap(new Explorer(essays), { unit: 'samples' });
  expect(notes.map(inEnglish).join()).toMatch(/Ann_essay.*Bo_essay/);
});
