import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { fieldHeaded, loadCorpus, readPaths } from '../../src/cli/files/load-corpus.ts';
import { scratchFolder } from '../package/harness.ts';
import { inspect } from './inspect.ts';

afterEach(() => vi.restoreAllMocks());

/** Writes `{path: content}` into a folder called `corpus`. A path that ends in `/` is an empty folder. */
function folderOf(files) {
  const root = join(scratchFolder(), 'corpus');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(root, dirname(`${path}x`)), { recursive: true });
    if (!path.endsWith('/')) writeFileSync(join(root, path), content);
  }
  return root;
}

function capture(stream) {
  const write = vi.spyOn(stream, 'write').mockReturnValue(true);
  return () => write.mock.calls.map(([text]) => text).join('');
}

test('inspect lists the documents, what could not be read, and the audit', async () => {
  const root = folderOf({
    'Ann/Rain.txt': 'It rained all day.',
    'Ann/Again.txt': 'It rained all day.',
    'Bob/Tea.txt': 'Tea at five.',
    'Bob/Empty.txt': '',
    'Cy/': '',
    'disputed/Note.txt': 'Tea?',
  });
  symlinkSync(root, join(root, 'Ann', 'loop'));
  const { documents, problems } = JSON.parse((await inspect(root, '--json')).stdout);
  expect(documents.map(({ author, work, words }) => [author, work, words])).toEqual([
    ['Ann', 'Again', 4],
    ['Ann', 'Rain', 4],
    ['Bob', 'Tea', 3],
    [null, 'Note', 1],
  ]);
  expect(problems).toEqual([
    { file: 'corpus/Bob/Empty.txt', message: 'The file is empty.' },
    { file: 'corpus/Cy/', message: 'The folder is empty.' },
    { file: 'corpus/Ann/Rain.txt', message: 'Ann/Rain.txt is an exact copy of Ann/Again.txt.' },
  ]);
});

test('one folder of files gives an author each, says so, and a flag changes it', async () => {
  const said = capture(process.stderr);
  const root = folderOf({ 'Rain.txt': 'It rained.', 'Tea.txt': 'Tea at five.' });
  const authorsOf = async (flags) => (await loadCorpus([root], flags)).map(({ author }) => author);
  expect(await authorsOf({ labels: 'folder' })).toEqual(['corpus', 'corpus']);
  expect(said()).toBe('');
  expect(await authorsOf({})).toEqual(['Rain', 'Tea']);
  expect(said()).toContain('add --labels folder');
});

test('an encoding is set for all files, for a folder or for one file', async () => {
  const cafe = Buffer.from('café', 'latin1');
  const root = folderOf({ 'Ann/1.txt': cafe, 'Ann/2.txt': cafe, 'Bob/3.txt': 'evsjv' });
  const documents = await loadCorpus([root], { encoding: 'windows-1252,Ann/2.txt=windows-1251,Bob/=Bijoy' });
  expect(documents.map(({ text }) => text)).toEqual(['café', 'cafй', 'বাংলা']);
});

test('columns are chosen by name or number, and a wrong one is named', async () => {
  const root = folderOf({ 't.csv': 'author,text,editor\nAnn,One.,Elm' });
  expect(await loadCorpus([root], { authorColumn: 'Editor', workColumn: '1' })).toMatchObject([
    { author: 'Elm', work: 'Ann' },
  ]);
  await expect(loadCorpus([root], { textColumn: 'body' })).rejects.toThrow('t.csv: It has no column “body”');
  await expect(loadCorpus([join(root, 'gone')])).rejects.toThrow('no such file');
});

test('names and texts cannot steer the terminal', async () => {
  const escapes = '\u001b[2J\u009b31m\u202e';
  const row = JSON.stringify({ author: `Ann${escapes}`, work: `\r${escapes}`, text: `One ${escapes} two` });
  const root = folderOf({ 't.jsonl': `${row}\n${row}` });
  const [{ stdout: table }, { stdout: json }] = [await inspect(root), await inspect(root, '--json')];
  expect(table).toContain('Ann');
  expect(table).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(json).not.toMatch(/[^\P{Cc}\n]/u);
  expect(JSON.parse(json).documents[0].author).toBe(`Ann${escapes}`);
});

test('inspect fails when nothing can be read, and its JSON still says why', async () => {
  const { stdout, error } = await inspect(join(folderOf({ 'scan.png': 'x' }), 'scan.png'), '--json');
  expect(error).toMatch(/^scan.png: This is a picture/);
  expect(JSON.parse(stdout)).toMatchObject({ documents: [], problems: [{ file: 'scan.png' }] });
});

test('a table of paths brings the files in its folder, and no others', async () => {
  const root = folderOf({
    'set/load.csv': 'Ann,texts/a.txt\nBob,../private.txt',
    'set/texts/a.txt': 'One.',
    'private.txt': 'Two.',
  });
  const said = capture(process.stderr);
  expect(await loadCorpus([join(root, 'set/load.csv')])).toMatchObject([{ author: 'Ann', text: 'One.' }]);
  expect(said()).toContain('1 of 2');
});

test('inspect shows which column became what, and the fields', async () => {
  const root = folderOf({ 't.csv': 'Notes\nwriter;book_name;body;year\nAnn;Moor;It rained.;1898' });
  const { stdout } = await inspect(root, '--delimiter', ';');
  expect(stdout).toContain(
    'texts “body”, authors “writer”, works “book_name”, fields “year”, header in row 2',
  );
  expect(stdout).toContain('year: 1898');
});

test('a field can be named by the heading of the column that became the author or the work', async () => {
  const corpus = await readPaths([
    folderOf({ 'a.csv': 'poet,book,genre,text\nAnn,Rain,ode,It rained all day.\n' }),
  ]);
  expect(['poet', 'book', 'genre'].map((name) => fieldHeaded(corpus, name))).toEqual([
    'author',
    'work',
    'genre',
  ]);
});

test('other writers are read as the folder “others” is, and unsigned texts miss no author', async () => {
  const said = capture(process.stderr);
  const root = folderOf({ 'essay 1.txt': 'Rain fell.', 'essay 2.txt': 'Tea.', 't.csv': 'text\nSun rose.\n' });
  const others = await loadCorpus([root], {}, { holds: 'other-writers' });
  expect(others.map(({ author }) => author)).toEqual(['essay 1', 'essay 2', 't.csv:1']);
  expect(await loadCorpus([root], {}, { holds: 'unsigned' })).toHaveLength(3);
  expect(said()).toBe('');
});
