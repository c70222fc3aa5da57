import { expect, test } from 'vitest';
import { toZip } from '../../src/io/export-corpus.ts';
import { load } from './files.ts';

const authorsOf = ({ documents }) =>
  documents.map(({ author, otherWriter }) => (otherWriter ? `(${author})` : `${author}`)).join(' ');
const read = (names, options) =>
  load(Object.fromEntries(names.split(' ').map((name) => [`${name}.txt`, 'Rain fell.'])), options);

test.each([
  ['c/Hale/a c/Sen/a c/others/Roe/a c/others/Roe/b', 'Hale Sen (Roe) (Roe)'],
  ['c/Hale_a c/Hale_b c/Sen_a c/Others/x c/Others/y', 'Hale Hale Sen (x) (y)'],
  ['H S others/Roe_a others/Roe_b others/Das_a', 'H S (Roe) (Roe) (Das)'],
  [
    'Hale/a Sen/a others/Roe/a others/Das/a others/x others/unknown',
    'Hale Sen (Roe) (Das) (x) (unknown.txt)',
  ],
  ['others/Roe/a others/Roe/b others/x', '(Roe) (Roe) (x)'],
  ['others/essay_1 others/essay_2', '(essay_1) (essay_2)'],
  ['others/set.zip/Roe/a others/set.zip/Das/a', '(Roe) (Das)'],
  ['c/Hale/a c/Hale/others/b c/Sen/a', 'Hale Hale Sen'],
])('the folder “others” holds other writers, and changes no other label: %s', async (names, authors) => {
  expect(authorsOf(await read(names))).toBe(authors);
});

test('a chosen rule is for the candidates, or for the other writers where there are only those', async () => {
  expect(authorsOf(await read('Hale_a others/Roe_a', { rule: 'file' }))).toBe('Hale_a (Roe)');
  expect(await read('others/set/a others/set/b')).toMatchObject({ rule: 'file', alternative: 'folder' });
  expect(authorsOf(await read('others/set/a others/set/b', { rule: 'folder' }))).toBe('(set) (set)');
  expect(authorsOf(await read('a others/b', { rule: 'none' }))).toBe('null null');
});

test('the rows of a table there are other writers’, each its own if none is named', async () => {
  const corpus = await load({
    'others/a.csv': 'author,text\nRoe,Rain fell.\n',
    'others/b.csv': 'text\nSun rose.\nHail came.\n',
  });
  expect([authorsOf(corpus), corpus.problems]).toEqual(['(Roe) (b.csv:1) (b.csv:2)', []]);
});

test('a candidate who is called “others” comes back from an export as one', async () => {
  const documents = ['Hale', 'others'].map((author) => ({
    author,
    name: 'a',
    work: 'a',
    text: 'Rain fell.',
  }));
  const bytes = new Uint8Array(await toZip(documents).arrayBuffer());
  expect(authorsOf(await load({ 'corpus.zip': bytes }))).toBe('Hale others');
});
