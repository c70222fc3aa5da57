import { expect, test } from 'vitest';
import { findColumns } from '../../src/io/readers/tables/columns.ts';
import { load } from './files.ts';

const CELLS = {
  author: ['Hale', 'Hale', 'Sen', 'Sen'],
  work: ['River', 'River', 'Harbour', 'Harbour'],
  text: [
    'The river rose all night.',
    'We carried salt uphill.',
    'Ships came in slowly.',
    'He kept the lamp lit.',
  ],
  mood: ['pos', 'neg', 'pos', 'neg'],
  topic: ['war', 'love', 'war', 'love'],
  site: ['blog', 'blog', 'blog', 'blog'],
  serial: ['1', '2', '3', '4'],
  code: ['7', '7', '9', '9'],
  caption: ['One', 'Two', 'Three', 'Four'],
};

test.each([
  { author_name: 'author', book_name: 'work', text: 'text' },
  { 'লেখকের নাম': 'author', 'বইয়ের নাম': 'work', লেখা: 'text' },
  { 'বই\u09dfের নাম': 'work', 'কবির নাম': 'author', কবিতা: 'text' },
  { কবি: 'author', কাব্যগ্রন্থ: 'work', কবিতা: 'text' },
  { 作者: 'author', 书名: 'work', 正文: 'text' },
  { artist: 'author', album: 'work', lyrics: 'text' },
  { author_bn: 'author', book_bn: 'work', text_bn: 'text' },
  { লেখক: 'author', 'বই এর নাম': 'work', লেখা: 'text' },
  { author: 'author', document: 'work', text: 'text' },
  { author: 'author', file_path: 'work', text: 'text' },
  { reply_to_user: 'topic', screen_name: 'author', text: 'text' },
  { parent_author: 'topic', commenter: 'author', text: 'text' },
  { author: 'author', source: 'site', text: 'text' },
  { assignment: 'topic', account: 'author', text: 'text' },
  { AuthorName: 'author', 'Title of book': 'work', fullText: 'text' },
  { text_id: 'serial', author_gender: 'topic', 'Original author': 'author', review_text: 'text' },
  { name: 'author', label: 'mood', text: 'text' },
  { label: 'topic', name: 'author', text: 'text' },
  { label: 'mood', Kirjoittaja: 'author', text: 'text' },
  { name: 'caption', label: 'author', text: 'text' },
  { author_id: 'code', author_name: 'author', content: 'text' },
  { story: 'caption', writer: 'author', Sisältö: 'text' },
  { title: 'caption', book: 'work', author: 'author', text: 'text' },
  { source: 'topic', poem_name: 'work', poet: 'author', poem: 'text' },
  { sentence_id: 'serial', author: 'author', sentence: 'text' },
])('the columns of %j are found', (columns) => {
  const kinds = Object.values(columns);
  const rows = [0, 1, 2, 3].map((row) => kinds.map((kind) => CELLS[kind][row]));
  const indexOf = (role) => (kinds.includes(role) ? kinds.indexOf(role) : null);
  expect(findColumns({ header: Object.keys(columns), rows })).toMatchObject({
    text: indexOf('text'),
    author: indexOf('author'),
    work: indexOf('work'),
  });
});

test('the other columns are fields, but for a bare index and empty cells', async () => {
  const { documents } = await load({
    't.csv': ',author,text,year,__proto__\n0,Ann,One.,1898.0,x\n1,Bob,Two.,NA,',
    't.jsonl': '{"text":"Three.","meta":{"author":"Cy","genre":"verse"}}',
  });
  expect(documents.map(({ author, fields }) => [author, JSON.stringify(fields)])).toEqual([
    ['Ann', '{"year":"1898","__proto__":"x"}'],
    ['Bob', undefined],
    ['Cy', '{"meta.genre":"verse"}'],
  ]);
});

test('the keys of JSON are no authors where its records name their own', async () => {
  const json = { train: [{ writer: 'Hale', text: 'Rain.' }], test: [{ writer: 'Sen', text: 'Sun.' }] };
  const { documents } = await load({ 'split.json': JSON.stringify(json) });
  expect(documents.map(({ author }) => author)).toEqual(['Hale', 'Sen']);
});
