import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findKeywords, measureUsage } from '../../src/engine/exploration/keywords.ts';
import { page, preview } from '../../src/engine/exploration/texts.ts';
import { Explorer, concordance, countTable, dropLines, featureTable } from '../../src/index.ts';
import { WORDING } from '../../src/options/exploration.ts';
import { resolveSettings } from '../../src/options/settings.ts';
import { corpusOf } from './corpus.ts';

const textsOf = (...texts) => corpusOf(...texts.map((text) => ['A', text]));
const matchesIn = async (text, query, options) =>
  (await concordance(textsOf(text), { query, ...options })).lines.map(({ match }) => match);

test('a concordance finds whole words in any case, with their context', async () => {
  const { lines, rates } = await concordance(textsOf('The cat sat. Cats do.', 'No dog.', 'CAT!'), {
    query: 'cat',
  });
  expect(rates.map(({ perTenThousand }) => perTenThousand)).toEqual([2000, 0, 10_000]);
  expect(lines).toMatchObject([
    { document: 0, token: 1, length: 1, before: 'The ', match: 'cat', after: ' sat. Cats do.' },
    { document: 2, token: 0, length: 1, before: '', match: 'CAT', after: '!' },
  ]);
});

test('counts, the concordance and the table of the distances agree on every word and pair', async () => {
  const pieces = fc.constantFrom('to', 'To', 'morrow', 'Mr', ' ', ' ', '-', '—', '. ', '12', '\n');
  const text = fc.array(pieces, { minLength: 20, maxLength: 40 }).map((parts) => `to ${parts.join('')} to`);
  const flags = ['lowerCase', 'dropPunctuation', 'dropDigits', 'joinHyphens', 'asIs'];
  const wording = fc.record(Object.fromEntries(flags.map((flag) => [flag, fc.boolean()])));
  await fc.assert(
    fc.asyncProperty(text, wording, fc.boolean(), async (written, options, arePairs) => {
      const corpus = new Explorer(textsOf(written));
      const { rows } = await countTable(corpus, { ...options, kind: arePairs ? 'pairs' : 'words' });
      const table = await featureTable(corpus, {
        ...options,
        values: 'counts',
        features: arePairs ? 'word-ngrams' : 'words',
      });
      expect(table.features).toHaveLength(rows.length);
      for (const { entry, count } of rows) {
        expect(table.matrix[0][table.features.indexOf(entry)]).toBe(count);
        expect((await concordance(corpus, { ...options, query: entry })).matches).toBe(count);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ['to-morrow', ['To-morrow']],
  ['morrow', ['morrow']],
  ['mr jarndyce', ['Mr. Jarndyce', 'Mr Jarndyce']],
  ['mr. jarndyce', ['Mr. Jarndyce']],
  [',', [',']],
])('marks are passed over unless asked for, as in “%s”', async (query, matches) => {
  expect(await matchesIn('To-morrow Mr. Jarndyce, to—morrow Mr Jarndyce', query)).toEqual(matches);
});

test('without spaces, a word is found wherever the segmenter cut', async () => {
  const text = '林黛玉笑道：黛玉道好。宝玉见黛玉来了，黛，林黛玉便去。';
  const { lines } = await concordance(textsOf(text), { query: '黛玉' });
  expect(lines.map(({ before, match, after }) => [before.at(-1), match, after[0]].join(''))).toEqual([
    '林黛玉笑',
    '：黛玉道',
    '见黛玉来',
    '林黛玉便',
  ]);
});

test.each([
  ['黛*', 4, /^黛/],
  ['*玉', 5, /玉$/],
  ['林*玉', 2, /^林黛玉$/],
  ['宝*笑', 0, /^$/],
])('without spaces, “%s” finds at least what its letters do', async (query, count, shape) => {
  const text = '林黛玉笑道：黛玉道好。宝玉见黛玉来了，林黛玉便去。';
  expect(await matchesIn(text, query)).toEqual(Array(count).fill(expect.stringMatching(shape)));
});

test('a concordance is sorted whole before it is cut, and “before” by the nearest word', async () => {
  const texts = textsOf('a zoo cat dog. B Yak, cat cow. '.repeat(50) + 'z ant cat eel');
  const linesBy = async (options) =>
    (await concordance(texts, { query: 'cat', limit: 2, ...options })).lines.map(
      ({ before, after }) => before.slice(-4) + after.slice(1, 4),
    );
  expect(await linesBy({ sort: 'before' })).toEqual(['ant eel', 'ak, cow']);
  expect(await linesBy({ sort: 'after', reverse: true })).toEqual(['ant eel', 'zoo dog']);
});

test('counts are sorted whole before they are cut, and keep their ranks', async () => {
  const rowsBy = async (options) => (await countTable(textsOf('m m m z z a'), { limit: 1, ...options })).rows;
  expect(await rowsBy({ sort: 'entry', reverse: true })).toEqual([{ rank: 2, entry: 'z', count: 2 }]);
  expect(await rowsBy({ reverse: true })).toEqual([{ rank: 3, entry: 'a', count: 1 }]);
});

test('a romanised word finds its Bengali lines', async () => {
  expect(await matchesIn('তার চোখে জল। ছোখে', 'COkhe')).toEqual(['চোখে']);
  expect(await matchesIn('তার চোখে জল।', 'cokhe jol')).toEqual(['চোখে জল']);
});

test.each([{ dropLines: '^\\d' }, { asIs: true }])('a line opens at its place, with %o', async (options) => {
  const explorer = new Explorer(textsOf('1 cat, cat\nA well-fed — cat sat'));
  const { token, length } = (await concordance(explorer, { query: 'cat sat', ...options })).lines[0];
  const { text, mark } = page(explorer, {
    documents: [0],
    at: { ...resolveSettings(WORDING, options), token, length },
  });
  expect(text.slice(...mark)).toBe('cat sat');
});

test.each([
  ['কর*', ['করিয়া'.normalize(), 'করে']],
  ['*ing', ['singing']],
  ['s*g*g', ['singing']],
  ["l'eau *", ["l'eau coule"]],
  ['', []],
  ['(', []],
])('the query “%s”', async (query, matches) => {
  expect(await matchesIn('সে করিয়া করে। singing; l’eau coule'.normalize(), query)).toEqual(matches);
});

test('too many matches are thinned evenly over the texts, and by default none is left out', async () => {
  const texts = textsOf('a '.repeat(3000), 'a '.repeat(1000));
  const { lines } = await concordance(texts, { query: 'a', limit: 4 });
  expect(lines.map(({ document, token }) => `${document}:${token}`)).toEqual([
    '0:0',
    '0:1000',
    '0:2000',
    '1:0',
  ]);
  expect((await concordance(texts, { query: 'a' })).lines).toHaveLength(4000);
});

test('Zeta and log-likelihood, worked by hand', () => {
  const first = measureUsage([Int32Array.of(0, 0, 0, 1, 0, 2, 1, 1)], 3, 2);
  const second = measureUsage([Int32Array.of(2, 1), Int32Array.of(2, 2)], 3, 2);
  const keywords = findKeywords(first, second, 'zeta', 5);
  expect(keywords.map(({ id, zeta }) => [id, zeta])).toEqual([
    [0, 3 / 4],
    [2, 1 / 4 - 1],
  ]);
  expect(keywords[0]['log-likelihood']).toBeCloseTo(2 * 4 * Math.log(4 / (8 / 3)));
  expect(keywords[1]['log-likelihood']).toBeCloseTo(-2 * (Math.log(1 / (8 / 3)) + 3 * Math.log(3 / (4 / 3))));
  expect(findKeywords(first, second, 'log-likelihood', 1).map(({ id }) => id)).toEqual([0, 2]);
  // Word 0 is in one group alone; word 2 is in ¼ and in all of the segments.
  expect(findKeywords(first, second, 'eder-zeta', 5).map(({ id, score }) => [id, score])).toEqual([
    [2, -0.75 / 1.25],
  ]);
  expect(findKeywords(first, first, 'log-likelihood', 5)).toEqual([]);
});

test.each([
  [{}, 'atha yoga śāstra'],
  [{ lowerCase: false }, 'Atha yoga Śāstra'],
  [{ dropPunctuation: false }, 'atha,yoga śāstra ( )'],
  [{ dropDigits: false }, 'atha yoga śāstra 12'],
  [{ dropSpaces: true }, 'athayogaśāstra'],
  [{ asIs: true }, 'Atha,yoga \n Śāstra (12)'],
  [{ dropLines: 'yoga' }, 'śāstra'],
])('cleaning with %o', async (changes, expected) => {
  const explorer = new Explorer(textsOf(' Atha,yoga \n Śāstra (12)'));
  expect((await preview(explorer, { ...resolveSettings(WORDING), documents: [0], ...changes })).after).toBe(
    expected,
  );
});

test('lines that match a pattern are blanked', () => {
  expect(dropLines('Ch I\r\nText 1\r\n12\r\nMore', '^\\d+$|^Ch')).toBe('    \r\nText 1\r\n  \r\nMore');
  expect(() => dropLines('', '(')).toThrow('not a regular expression');
});
