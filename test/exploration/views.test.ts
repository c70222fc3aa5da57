import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { MEASURES } from '../../src/options/distances.ts';
import { STANDARD_CLEANING } from '../../src/engine/exploration/canonicise.ts';
import { Corpus } from '../../src/engine/exploration/corpus.ts';
import { countItems } from '../../src/engine/exploration/counting.ts';
import { VIEWS } from '../../src/engine/exploration/views/index.ts';
import { UserError } from '../../src/notice.ts';
import { createRun } from '../../src/engine/numeric/run.ts';

const corpusOf = (rows) =>
  new Corpus(
    rows.map(([author, text], i) => ({ name: `${i}`, work: `${i}`, author, text })),
    createRun(),
  );
const plotFrom = (reference) => [[2, 3].map((n) => ({ reference, n }))];

const REQUEST = {
  cleaning: STANDARD_CLEANING,
  unit: 'works',
  sampleWords: 3,
  samplesPerWork: 2,
  measure: 'cng',
  ngram: 0,
  top: 200,
  culling: 0,
  wholeTexts: true,
  linkage: 'ward',
  k: 2,
  fewest: 100,
  step: 50,
  strength: 0.5,
  projection: 'pca',
  across: 1,
  up: 2,
  plots: plotFrom(['A']),
  pasted: { name: 'Pasted', text: '' },
  first: [['A']],
  second: [],
  keyness: 'zeta',
  segmentWords: 20,
  perSide: 5,
};

function numbersIn(value) {
  if (typeof value === 'number') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

test('on few, empty, short or identical texts a chart is finite, or says what it needs', async () => {
  const texts = fc.constantFrom('', 'a', '12 !', 'a b', 'a a a', 'the cat sat on the mat');
  const rows = fc.array(fc.tuple(fc.constantFrom('A', 'B', null), texts), { minLength: 1, maxLength: 4 });
  const settings = fc.record({
    measure: fc.constantFrom(...Object.keys(MEASURES)),
    unit: fc.constantFrom('works', 'authors', 'samples'),
    ngram: fc.constantFrom(0, 1, 4),
    culling: fc.constantFrom(0, 100),
    projection: fc.constantFrom('pca', 'pca-covariance', 'mds'),
    wholeTexts: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(rows, settings, async (documents, chosen) => {
      const corpus = corpusOf(documents);
      for (const name of ['dendrogram', 'consensus', 'heatMap', 'map', 'network', 'scatter', 'keywords']) {
        const request = { ...REQUEST, ...chosen, ...(name === 'scatter' && { measure: 'cng' }) };
        const view = await VIEWS[name](corpus, request).catch((error) =>
          error instanceof UserError ? {} : Promise.reject(error),
        );
        expect(numbersIn(view).filter((number) => !Number.isFinite(number))).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test('counts that are reused under another cleaning are those of the cleaned words', async () => {
  const corpus = corpusOf([
    ['A', 'The well-known Cat, the Well-Known cat—2 cats.'],
    ['B', 'ΟΔΟΣ οδος; 2'],
  ]);
  const flags = {
    lowerCase: fc.boolean(),
    dropPunctuation: fc.boolean(),
    dropDigits: fc.boolean(),
    joinHyphens: fc.boolean(),
  };
  await fc.assert(
    fc.asyncProperty(fc.record(flags), async (chosen) => {
      const cleaning = { ...STANDARD_CLEANING, ...chosen };
      const { rows, name, totals } = (await countItems(corpus, { ...REQUEST, cleaning }, 0, null)).counts;
      const counted = [...rows.columns].flatMap((word, entry) => Array(rows.values[entry]).fill(name(word)));
      const reader = await corpus.cleaned(cleaning);
      const words = [0, 1].map((text) =>
        Array.from(reader.words(text), (word) => reader.vocabulary.name(word)),
      );
      expect(counted.sort()).toEqual(words.flat().sort());
      expect(totals).toEqual(words.map(({ length }) => length));
    }),
  );
});

test('a work of the reference author is measured from their other works, as a pasted copy of it would be', async () => {
  const [first, second, other] = generateCorpus(3, 1, 500).map(({ text }) => text);
  const inside = await VIEWS.scatter(
    corpusOf([
      ['A', first],
      ['A', second],
      ['B', other],
    ]),
    REQUEST,
  );
  const pasted = { name: 'Pasted', text: first };
  const outside = await VIEWS.scatter(
    corpusOf([
      ['A', second],
      ['B', other],
    ]),
    { ...REQUEST, pasted },
  );
  expect(outside.items.map(({ name }) => name)).toEqual(['1', 'Pasted']);
  expect(inside.plots[0].xs[0]).toBeCloseTo(outside.plots[0].xs[1], 9);
  expect(inside.plots[0].ys[0]).toBeCloseTo(outside.plots[0].ys[1], 9);
});

test('an author’s pairs are counted within texts, ranked and searched', async () => {
  const corpus = corpusOf([
    ['A', 'The cat, the cat'],
    ['A', 'the dog'],
    ['B', 'the cat'],
  ]);
  const pairs = (search) => VIEWS.countTable(corpus, { source: ['A'], kind: 'pairs', search, mostRows: 2 });
  expect(await pairs('')).toEqual({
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
