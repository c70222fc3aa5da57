import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readCorpus } from '../../src/index.ts';
import { load, xlsx, zip } from './files.ts';

const ROWS = [
  ['Hale', 'The river rose all night; and by morning, the lane was gone'],
  ['Sen', 'Ships came in slowly while gulls followed them to the quay'],
  ['Hale', 'We carried salt to the hills and came home with rain'],
  ['Sen', 'He kept the lamp lit, though nobody had asked him to'],
];
const pairsOf = ({ documents }) => documents.map(({ author, text }) => [author, text]);
const unquoted = (rows, delimiter) => rows.map((row) => row.join(delimiter)).join('\n');

test('no title, header, order of columns or delimiter changes the documents', async () => {
  const title = fc.constantFrom(
    ['Corpus'],
    ['Texts'],
    ['Authors'],
    ['My data, final'],
    ['Thesis', 'Spring 2026'],
    ['Author', 'M. Roy'],
    [],
  );
  const headings = fc.constantFrom(
    ['author', 'text', 'id', 'genre'],
    ['Writer name', 'Full text', '', 'Kind'],
    ['লেখকের নাম', 'লেখা', 'ক্রমিক', 'ধরন'],
    ['Kirjoittaja', 'Sisältö', 'Nr', 'Laji'],
  );
  const table = fc.record({
    titles: fc.array(title, { maxLength: 3 }),
    headings,
    order: fc.constantFrom([0, 1], [1, 0], [2, 0, 1], [2, 3, 1, 0], [1, 3, 0]),
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n'),
    isPadded: fc.boolean(),
    hasGap: fc.boolean(),
    copies: fc.integer({ min: 2, max: 8 }),
  });
  await fc.assert(
    fc.asyncProperty(table, async ({ titles, headings, order, isPadded, hasGap, copies, ...format }) => {
      const rows = Array(copies).fill(ROWS).flat();
      const cells = [headings, ...rows.map((row, i) => [...row, i + 1, 'prose'])].map((row) =>
        order.map((i) => row[i]),
      );
      const above = [...titles, ...(hasGap ? [[]] : [])].map((row) =>
        isPadded ? order.map((_, i) => row[i] ?? '') : row,
      );
      const lines = [...above, ...cells].map((row) => Papa.unparse([row], format));
      expect(pairsOf(await load({ 't.csv': lines.join(format.newline) }))).toEqual(rows);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['under headings that we do not know', unquoted([['Kirjoittaja', 'Sisältö'], ...ROWS], ';')],
  ['without a header', unquoted(ROWS, ',')],
  [
    'after Excel has padded the rows',
    `author,text,\n${ROWS.map((row) => row.join() + (row[1].includes(',') ? '' : ',')).join('\n')}`,
  ],
  [
    'in what R writes',
    `author;text\n${ROWS.map(([author, text], i) => `${i + 1};${author};"${text}"`).join('\n')}`,
  ],
])('a delimiter in the last cell stays in the text, %s', async (_, content) => {
  expect(pairsOf(await load({ 't.csv': content }))).toEqual(ROWS);
});

test('a quotation that spans lines joins them only if they are no rows', async () => {
  const rows = [['Hale', '"Take the oars'], ROWS[1], ['Hale', 'and row."'], ROWS[3]];
  expect(pairsOf(await load({ 't.tsv': unquoted([['Title'], ['author', 'text'], ...rows], '\t') }))).toEqual(
    rows,
  );
  const { documents, problems } = await load({ 't.tsv': 'author\ttext\nHale\t"Bring:\nsalt\trope"' });
  expect([documents.length, problems]).toEqual([1, [expect.stringContaining('joins lines')]]);
});

test('the header row and the delimiter can be set', async () => {
  const read = (text, options) => readCorpus([new File([text], 't.csv')], options);
  const twice = 'author,text\n\nWho;What\nAnn;One, two';
  const corpus = await read(twice, { headerRow: 3, delimiter: 'semicolon', authorColumn: 'who' });
  expect(pairsOf(corpus)).toEqual([['Ann', 'One, two']]);
  expect(corpus.sources[0]).toMatchObject({ headerRow: 3, delimiter: ';', cuts: [{ text: 'author,text' }] });
  expect((await read('author,text\nAnn,One two', { headerRow: 'none' })).documents).toHaveLength(2);
  expect((await read(twice, { headerRow: 2 })).problems).toMatchObject([{ refused: true }]);
  await expect(read(twice, { headerRow: 0 })).rejects.toThrow('headerRow');
});

test('a hidden sheet is left out, by name', async () => {
  const sheet = (rows) => [['author', 'text'], ...rows];
  const parts = unzipSync(xlsx({ Texts: sheet(ROWS), Old: sheet([['Roy', 'A draft']]) }));
  const workbook = strFromU8(parts['xl/workbook.xml']).replace('name="Old"', 'name="Old" state="veryHidden"');
  const corpus = await load({ 't.xlsx': zip({ ...parts, 'xl/workbook.xml': workbook }) });
  expect([pairsOf(corpus), corpus.problems]).toEqual([ROWS, ['t.xlsx: Hidden sheets were left out: Old.']]);
});
