import { expect, test } from 'vitest';
import { load } from './files.ts';

const ROWS = [
  ['Ann', 'The hall was <dark>.\nNobody  came.'],
  ['Ann', 'It rained all day, and the café was shut.'],
  ['Bob', 'বৃষ্টি পড়ে টাপুর টুপুর, নদেয় এল বান।'],
];
const [FIRST, SECOND, THIRD] = ROWS.map(([, text]) =>
  text.replace('<', '&lt;').replace('\n', '\\n').replace('  ', '&nbsp;&nbsp;'),
);
const row = (tag, ...cells) => `<tr>\n${cells.map((cell) => `<${tag}>${cell}</${tag}>\n`).join('')}</tr>`;
const frame = (head, body) =>
  `<table border="1" class="dataframe"><thead>${head}</thead><tbody>${body}</tbody></table>`;
const HEAD = row('th', '', 'author', 'text');
const BODY = [row('td', 0, 'Ann', FIRST), row('td', 1, 'Ann', SECOND), row('td', 2, 'Bob', THIRD)];
const pairsOf = ({ documents }) => documents.map(({ author, text }) => [author, text]);

test.each(
  Object.entries({
    'to_html of pandas': frame(HEAD, BODY.join('')),
    'two frames': frame(HEAD, BODY[0]) + frame(HEAD, BODY[1] + BODY[2]),
    'a frame indexed by author': frame(
      row('th', '', 'text') + row('th', 'author', ''),
      `<tr><th rowspan="2">Ann</th><td>${FIRST}</td></tr>${row('td', SECOND)}${row('td', 'Bob', THIRD)}`,
    ),
  }),
)('%s gives a document for each row', async (_, html) => {
  const corpus = await load({ 'corpus.html': html });
  expect([pairsOf(corpus), corpus.problems]).toEqual([ROWS, []]);
});

test('a spreadsheet’s page keeps its backslashes, line breaks and linked names', async () => {
  const html = `<h1>Texts</h1><table><tr><td colspan="2">2020<tr><td>Text<td>Author
    <tr><td>See C:\\new<br>at once.<td rowspan="2"><a href="ann">Ann</a><tr><td>It rained all day.</table>`;
  expect(pairsOf(await load({ 'sheet.html': html }))).toEqual([
    ['Ann', 'See C:\\new\nat once.'],
    ['Ann', 'It rained all day.'],
  ]);
});

test('an essay with a small table of comments is one document', async () => {
  const comments = `<table>${row('th', 'Author', 'Comment')}${row('td', 'Bob', 'Fine.')}</table>`;
  const { documents } = await load({ 'Ann.html': `<p>${'It rained all day. '.repeat(9)}</p>${comments}` });
  expect(documents.map(({ author }) => author)).toEqual(['Ann']);
});

test('tables with different columns are refused', async () => {
  const html = frame(HEAD, BODY[0]) + frame(row('th', '', 'writer', 'text'), BODY[2]);
  const { documents, problems } = await load({ 'corpus.html': html });
  expect(documents).toEqual([]);
  expect(JSON.stringify(problems)).toContain('different columns');
});
