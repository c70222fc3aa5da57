import fc from 'fast-check';
import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { withListsRead } from '../../src/cli/files/word-lists.ts';
import { countCommon } from '../../src/engine/features/count-common.ts';
import { countMatrix } from '../../src/engine/features/count-matrix.ts';
import { NgramIndex } from '../../src/engine/features/ngram-index.ts';
import { MASK, createMasker, findFunctionWords } from '../../src/engine/features/masking.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { distances, featureTable } from '../../src/index.ts';
import { entriesOf, listAsArgument } from '../../src/options/word-list.ts';
import { corpusOf } from './corpus.ts';

const CORPUS = corpusOf(['A', 'She walked, she talked; he walked, a cat.'], ['B', 'A cat, a cat!']);

test.each([
  [{}, { a: 3, cat: 3, she: 2, walked: 2, he: 1, talked: 1 }],
  [
    { fromRank: 3, top: 4 },
    { she: 2, walked: 2 },
  ],
  [
    { keepPunctuation: true, keepCase: false, culling: 100 },
    { ',': 3, a: 3, cat: 3 },
  ],
  [{ culling: 100 }, { a: 3, cat: 3 }],
  [
    { dropPronouns: 'eng', top: 3 },
    { a: 3, cat: 3, walked: 2 },
  ],
  [
    { dropPronouns: 'eng', lowerCase: false },
    { cat: 3, a: 2, walked: 2, A: 1, talked: 1 },
  ],
  [
    { stopList: 'A, walked', top: 2 },
    { cat: 3, she: 2 },
  ],
  [{ wordList: 'he\ndog\nA\na' }, { he: 1, dog: 0, a: 3 }],
  [
    { wordList: 'he\ndog\na\nwalked', fromRank: 3 },
    { he: 1, dog: 0 },
  ],
  [
    { wordList: 'he\ndog\na', top: 2 },
    { he: 1, dog: 0 },
  ],
  [{ wordList: 'he, dog\na' }, { he: 1, dog: 0, a: 3 }],
  [{ wordList: ' ,', top: 1 }, { a: 3 }],
  [{ features: 'word-ngrams', top: 1 }, { 'a cat': 3 }],
  [
    { features: 'word-ngrams', stopList: 'a, walked' },
    { 'she talked': 1, 'talked he': 1 },
  ],
  [
    { features: 'word-ngrams', wordList: 'he walked, cat, no such' },
    { 'he walked': 1, 'no such': 0 },
  ],
  [{ features: 'characters', ngram: 4, top: 1 }, { ' cat': 3 }],
  [{ features: 'affixes' }, { '-ked': 3, 'wal-': 2, 'tal-': 1 }],
  [{ features: 'punctuation' }, { ',': 3, '!': 1, '.': 1, ';': 1 }],
])('the features of %j', async (options, expected) => {
  const { features, matrix } = await featureTable(CORPUS, { values: 'counts', ...options });
  expect(features.map((feature, i) => [feature, sum(matrix, (row) => row[i])])).toEqual(
    Object.entries(expected),
  );
});

test('rates stay shares of all the words, whatever is left out', async () => {
  expect((await featureTable(CORPUS, { stopList: 'a', top: 1 })).matrix).toEqual([[12.5], [50]]);
});

test('the exported z-scores give Burrows’s Delta by its formula', async () => {
  const documents = generateCorpus(2, 2, 400);
  const { matrix: scores } = await featureTable(documents, { values: 'z-scores', top: 30 });
  const delta = (a, b) => a.reduce((total, z, i) => total + Math.abs(z - b[i]), 0) / a.length;
  expect((await distances(documents, { measure: 'burrows', top: 30 })).matrix).toEqual(
    scores.map((a) => scores.map((b) => expect.closeTo(delta(a, b), 9))),
  );
});

test('a masker keeps every token in its place, also of texts that come later', () => {
  const lexicon = new Lexicon();
  const mask = createMasker(lexicon, lexicon.lowerCase.words(lexicon.tokenise('the এবং')));
  expect(lexicon.text(mask(lexicon.tokenise('The cat, 12 এবং নদী।')))).toBe(`The ${MASK}, 0 এবং ${MASK}।`);
});

test('style only masks a name that fills one long book, and keeps the words that all texts share', async () => {
  const documents = generateCorpus(8, 2, 4000);
  documents[0].text = documents[0].text.replace(/(\S+ ){9}/g, '$&Emma ').repeat(10);
  const [commonest] = (await featureTable(documents.slice(1), { top: 1 })).features;
  const lexicon = new Lexicon();
  expect(findFunctionWords(lexicon, lexicon.tokeniseAll(documents.map(({ text }) => text)))).toContain(
    lexicon.lowerCase.vocabulary.find(commonest),
  );
  const top = async (styleOnly) => (await featureTable(documents, { styleOnly, top: 10 })).features;
  expect(await top(false)).toContain('emma');
  expect(await top(true)).not.toContain('emma');
  expect(await top(true)).toContain(MASK);
  documents[1].text += ` ${commonest}-Emma`;
  const { features } = await featureTable(documents, { styleOnly: true });
  expect(features.filter((feature) => feature.includes('-'))).toEqual([]);
});

test('counting only the common n-grams gives each of those its exact counts', () => {
  const texts = fc.array(fc.int32Array({ min: 0, max: 4, maxLength: 80, size: 'max' }), { minLength: 1 });
  const analyzer = { symbols: (text) => text, spell: String };
  const cellsOf = ({ rows: { starts, columns, values }, totals, name }) =>
    totals.flatMap((total, row) =>
      Array.from(columns.subarray(starts[row], starts[row + 1]), (column, i) => [
        name(column),
        row,
        values[starts[row] + i],
        total,
      ]),
    );
  const check = (symbols, n, floor) => {
    const all = cellsOf(countMatrix(symbols, analyzer, { n }));
    const common = cellsOf(countCommon(symbols, analyzer, { n, index: new NgramIndex() }, floor).counts);
    const isCommon = ([name]) => sum(all.map(([other, , count]) => (other === name) * count)) >= floor;
    expect(common).toEqual(all.filter(isCommon));
  };
  fc.assert(fc.property(texts, fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 6 }), check), {
    seed: 1,
    numRuns: 30,
  });
});

test('a table of a large corpus still reaches the word pairs that are used once', async () => {
  const texts = ['a b '.repeat(320_000), 'a b rare pair'];
  const documents = texts.map((text, i) => ({ name: `${i}`, work: `${i}`, author: null, text }));
  const pairs = async (top) => (await featureTable(documents, { features: 'word-ngrams', top })).features;
  expect(await pairs(2)).toEqual(['a b', 'b a']);
  expect(await pairs(9)).toEqual(['a b', 'b a', 'b rare', 'rare pair']);
});

test('a word list counts whole, however long', async () => {
  const letters = [...'abcdefghijklmno'];
  const words = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c)));
  expect((await featureTable(CORPUS, { wordList: words.join('\n') })).features).toEqual(words);
});

test.each(['a', 'a\n,\nb', 'a, b\n# c\nd', '# c\n#d,e', ' '])(
  'the list %j is the same in a command',
  (list) => {
    const argument = listAsArgument(list);
    expect(entriesOf(withListsRead({ wordList: argument }).wordList)).toEqual(entriesOf(list));
  },
);
