import { expect, test } from 'vitest';
import {
  STANDARD_CLEANING,
  createCanoniciser,
  createLiteralReader,
  dropLines,
} from '../../src/engine/exploration/canonicise.ts';
import { findConcordance } from '../../src/engine/exploration/concordance.ts';
import { findKeywords, measureUsage } from '../../src/engine/exploration/keywords.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';

function concordance(texts, query, most = 10) {
  const lexicon = new Lexicon();
  return findConcordance(lexicon, lexicon.tokeniseAll(texts), query, most);
}

test('a concordance finds whole words in any case, with their context', () => {
  expect(concordance(['The cat sat. Cats do.', 'No dog.', 'CAT!'], 'cat')).toEqual({
    counts: [1, 0, 1],
    lines: [
      { text: 0, token: 1, length: 1, before: 'The ', match: 'cat', after: ' sat. Cats do.' },
      { text: 2, token: 0, length: 1, before: '', match: 'CAT', after: '!' },
    ],
  });
});

test.each([
  ['কর*', ['করিয়া'.normalize(), 'করে']],
  ['*ing', ['singing']],
  ['s*g*g', ['singing']],
  ["l'eau *", ["l'eau coule"]],
  ['', []],
  ['(', []],
])('the query “%s”', (query, matches) => {
  const { lines } = concordance(['সে করিয়া করে। singing; l’eau coule'], query);
  expect(lines.map(({ match }) => match)).toEqual(matches);
});

test('too many matches are thinned evenly over the texts', () => {
  const { counts, lines } = concordance(['a '.repeat(30), 'a '.repeat(10)], 'a', 4);
  expect(counts).toEqual([30, 10]);
  expect(lines.map(({ text, token }) => [text, token])).toEqual([
    [0, 0],
    [0, 10],
    [0, 20],
    [1, 0],
  ]);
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
  expect(findKeywords(first, first, 'log-likelihood', 5)).toEqual([]);
});

test.each([
  [{}, 'atha yoga śāstra'],
  [{ lowerCase: false }, 'Atha yoga Śāstra'],
  [{ dropPunctuation: false }, 'atha,yoga śāstra ( )'],
  [{ dropDigits: false }, 'atha yoga śāstra 12'],
  [{ dropSpaces: true }, 'athayogaśāstra'],
])('canonicising with %o', (changes, expected) => {
  const lexicon = new Lexicon();
  const tokens = lexicon.tokenise(' Atha,yoga \n Śāstra (12)');
  const canoniciser = createCanoniciser(lexicon, { ...STANDARD_CLEANING, ...changes });
  expect(String.fromCodePoint(...canoniciser.characters(tokens))).toBe(expected);
});

test('as it is, a text loses only the space at its ends', () => {
  const reader = createLiteralReader();
  expect(String.fromCodePoint(...reader.characters(' A,  𠀀\r\nb1 '))).toBe('A,  𠀀\r\nb1');
  expect([...reader.words('A, a A,')]).toEqual([0, 1, 0]);
});

test('lines that match a pattern are left out', () => {
  expect(dropLines('Chapter I\r\nText 1\r\n12\r\nMore', '^\\d+$|^Chapter')).toEqual({
    kept: 'Text 1\nMore',
    dropped: ['Chapter I', '12'],
  });
  expect(() => dropLines('', '(')).toThrow('not a regular expression');
});
