import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { load, xlsx } from './files.ts';

const ROWS = [
  ['Ann', '"Come in," she said; the hall was dark.\nNobody came.'],
  ['Ann', 'It rained all day, and the café was shut.'],
  ['Bob', 'A ball is a fine thing, if one need not dance.'],
  ['Bob', 'বৃষ্টি পড়ে টাপুর টুপুর, নদেয় এল বান।'],
];
const HEADED = [['author', 'text'], ...ROWS];
const RECORDS = ROWS.map(([author, text]) => ({ author, text }));
const csv = (rows, options) => Papa.unparse(rows, options);
const column = (i) => ({ ...ROWS.map((row) => row[i]) });
const json = JSON.stringify;
const pairsOf = ({ documents }) => documents.map(({ author, text }) => [author, text]);

test.each(
  Object.entries({
    'plain.csv': csv(HEADED),
    'semicolons.csv': csv(HEADED, { delimiter: ';' }),
    'declared.csv': `sep=;\r\n${csv(HEADED, { delimiter: ';' })}`,
    'tabs.tsv': csv(HEADED, { delimiter: '\t', newline: '\r' }),
    'marked.csv': `\ufeff${csv(HEADED, { quotes: true })}`,
    'titled.csv': csv([['My corpus, 2020', ''], ['', ''], ['Author ', 'TEXT'], ...ROWS, ['', '']]),
    'bengali.csv': csv([['লেখক', 'লেখা'], ...ROWS]),
    'indexed.csv': csv([['', 'author', 'text'], ...ROWS.map((row, i) => [i, ...row])]),
    'joined.csv': csv([...HEADED.slice(0, 3), HEADED[0], ...ROWS.slice(2)]),
    'excel-unicode.txt': Buffer.from(`\ufeff${csv(HEADED, { delimiter: '\t' })}`, 'utf16le'),
    'lines.jsonl': `\ufeff${RECORDS.map((record) => json(record)).join('\r\n\r\n')}`,
    'lines.json': RECORDS.map((record) => json(record)).join('\n'),
    'lines.txt': RECORDS.map((record) => json(record)).join('\n'),
    'records.json': json(RECORDS, null, 2),
    'wrapped.json': json({ version: 1, data: RECORDS }),
    'columns.json': json({ author: column(0), text: column(1) }),
    'index.json': json({ ...RECORDS }),
    'split.json': json({ columns: HEADED[0], index: [0, 1, 2, 3], data: ROWS }),
    'by-author.json': json({ Ann: [ROWS[0][1], ROWS[1][1]], Bob: [ROWS[2][1], ROWS[3][1]] }),
    'sheet.xlsx': xlsx({ Texts: [['My corpus'], ...HEADED] }),
  }),
)('%s gives the same documents, without a word', async (name, content) => {
  const corpus = await load({ [name]: content });
  expect([pairsOf(corpus), corpus.problems]).toEqual([ROWS, []]);
});

test.each(
  Object.entries({
    'headless.csv': csv(ROWS),
    'reversed.csv': csv(
      ROWS.map((row, i) => [i, row[1], row[0]]),
      { delimiter: ';' },
    ),
    'finnish.csv': csv([['Kirjoittaja', 'Sisältö'], ...ROWS]),
    'numbered.csv': csv([[0, 1], ...ROWS]),
    'values.json': json(ROWS),
    'sheets.xlsx': xlsx({
      Ann: [['text'], [ROWS[0][1]], [ROWS[1][1]]],
      Bob: [['text'], [ROWS[2][1]], [ROWS[3][1]]],
    }),
  }),
)('%s gives them by content, and says so', async (name, content) => {
  const corpus = await load({ [name]: content });
  expect([pairsOf(corpus), corpus.problems]).toEqual([
    ROWS,
    [expect.stringContaining('Going by their content')],
  ]);
});

test('chosen columns outweigh those found', async () => {
  const columns = (_, found) => ({ ...found, author: 2 });
  expect(pairsOf(await load({ 't.csv': 'author,text,sex\nAnn,One.,f' }, { columns }))).toEqual([
    ['f', 'One.'],
  ]);
});

test('labels can be numbers, and a missing one marks a text to attribute', async () => {
  const corpus = await load({
    't.csv': 'text,label\nOne.,0.0\nTwo.,\nThree.,1.0',
    't.jsonl': '{"text":"Four.","label":0}',
  });
  expect(corpus.documents.map(({ author }) => author)).toEqual(['0', null, '1', '0']);
});

test('a title in two spellings is one work, and a missing one is none', async () => {
  const { documents } = await load({
    't.csv': 'author,work,text\nAnn,Moor,a\nAnn,moor ,b\nAnn,NA,c\nAnn,NA,d',
  });
  expect(documents.map(({ work }) => work)).toEqual(['Moor', 'Moor', 't.csv:3', 't.csv:4']);
});

test.each(['Dataset.csv', 'Dataset.txt'])('%s can hold lines of text+1', async (name) => {
  expect(pairsOf(await load({ [name]: 'ami, tumi+1\r\n\r\nse ar 2+2 ora +2\r\n' }))).toEqual([
    ['1', 'ami, tumi'],
    ['2', 'se ar 2+2 ora'],
  ]);
});

test('prose that only looks like a table stays a document', async () => {
  const text = 'The author, the text, the reader.\nIt makes 2+2\nand more\nthan that.';
  expect(pairsOf(await load({ 'Ann.txt': text }))).toEqual([['Ann', text]]);
});

test('unquoted commas and quotes stay in their text', async () => {
  const corpus = await load({
    'a.csv': 'author,text\nAnn,One, two, three',
    'b.tsv': 'author\ttext\nAnn\t"No," she said\nBob\tYes',
    'c.csv': 'text\nOne, two\nThree, four',
  });
  expect(corpus.documents.map(({ text }) => text)).toEqual([
    'One, two, three',
    '"No," she said',
    'Yes',
    'One, two',
    'Three, four',
  ]);
});

test.each([
  ['t.csv', 'author,text\nAnn,One.\nBob,"Two.\nCy,Three.', 0, 'quotation mark on line 3'],
  [
    't.csv',
    'text,author\nOne.,Ann\nTwo, three.,Bob',
    1,
    'more cells than the header were left out: 1, from row 2',
  ],
  ['t.csv', 'author,text\nAnn,One.\nBob, ', 1, 'without a text were left out: 1, from row 2'],
  ['t.csv', 'a b+1\nc d+2\ne f\ng h+1', 4, 'without an author are texts to attribute: 1, from row 3'],
  [
    't.csv',
    'author,text\nAnn,One.\nNA,Two.\n,Three.',
    3,
    'without an author are texts to attribute: 2, from row 2',
  ],
  ['t.csv', 'author\nAnn\nBob', 0, 'no texts'],
  ['t.xlsx', xlsx({ Texts: [HEADED[0], ['Ann', 'x'.repeat(32_767)]] }), 1, 'probably cut short: 1'],
  ['t.csv', 'author,text\n', 0, 'no texts'],
  ['t.csv', 'id,text\na1,One.\na2,Two.', 2, 'No author column'],
  [
    't.jsonl',
    '{"author":"Ann","text":"One."}\n{"author":"Bo',
    1,
    'not valid JSON were left out: 1, from line 2',
  ],
  ['t.json', json(RECORDS, null, 2).slice(0, -30), 0, 'not valid JSON'],
  ['t.json', Buffer.from('[{"author":"Ann","text":"café"}]', 'latin1'), 0, 'must be UTF-8'],
  ['t.xlsx', xlsx({ Notes: [['a'], ['b']], Texts: HEADED }), 4, 'other columns were left out: Notes'],
])('a fault in %s is named: %#', async (name, content, count, message) => {
  const { documents, problems } = await load({ [name]: content });
  expect([documents.length, problems]).toEqual([count, [expect.stringContaining(message)]]);
});

test('any texts survive being written as CSV or JSON Lines', async () => {
  const piece = fc.constantFrom('word', 'শব্দ', ' ', ',', ';', '\t', '|', '"', '\n', '+1', '=');
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => `So ${pieces.join('')}`);
  const rows = fc.array(fc.tuple(fc.constantFrom('Ann', '__proto__', 'B, C'), text), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), async (rows, delimiter) => {
      const lines = rows.map(([author, text]) => json({ author, text })).join('\n');
      const corpus = await load({ 't.csv': csv([HEADED[0], ...rows], { delimiter }), 't.jsonl': lines });
      expect(pairsOf(corpus)).toEqual([...rows, ...rows]);
    }),
    { seed: 1, numRuns: 100 },
  );
});
