import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { scratchFolder } from '../package/harness.ts';

const distances = (files, ...flags) => lekhok('distances', files, ...flags);

function lekhok(command, files, ...flags) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const paths = Object.keys(files).map((name) => join(folder, name));
  const args = ['dist/node/lekhok.js', command, ...paths, ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, stdout, stderr, ...(flags.includes('--json') && JSON.parse(stdout)) };
}

test('--as-is trims the ends and cleans nothing else, worked by hand', () => {
  // The 2-grams are {aA: ½, Aa: ½} and {aA: ⅓, "A,": ⅓, ",b": ⅓}; the shared one adds (2 · ⅙ / ⅚)².
  const files = { 'A_one.txt': ' aAa\n', 'B_two.txt': 'aA,b' };
  const between = (measure) => distances(files, '--measure', measure, '--ngram', '2', '--as-is', '--json');
  const { names, matrix } = between('cng');
  expect(names).toEqual(['one', 'two']);
  expect(matrix).toEqual([
    [0, expect.closeTo(12.16)],
    [expect.closeTo(12.16), 0],
  ]);
  expect(between('cng-shared').matrix[0][1]).toBeCloseTo(0.16);
});

test('by default typesetting, case, punctuation and digits make no difference', () => {
  const files = {
    'a.txt': 'It’s a café, a “bar” 12.',
    'b.txt': "it's A cafe\u0301\r\na bar",
    'c.txt': 'a bar',
  };
  const { matrix } = distances(files, '--measure', 'manhattan', '--json');
  expect(matrix[0]).toEqual([0, 0, expect.closeTo(80)]);
  expect(distances(files, '--measure', 'manhattan', '--keep-case', '--json').matrix[0][1]).toBeCloseTo(80);
});

test('the readable form names each text’s nearest, and authors pool their works', () => {
  const files = { 'A_1.txt': 'a a b', 'A_2.txt': 'a a a b', 'B_3.txt': 'b c c', 'B_4.txt': 'a a a b b' };
  expect(distances(files, '--measure', 'manhattan').stdout).toContain(
    '1 of 4 texts are nearest to one by the same author.',
  );
  expect(distances(files, '--unit', 'authors', '--json').names).toEqual(['A', 'B']);
});

test('CNG cuts texts of very different length, and says so', () => {
  const [{ text }] = generateCorpus(1, 1, 6000);
  const files = { 'A_short.txt': text.slice(0, 3000), 'B_long.txt': text };
  const [cut, whole] = [[], ['--whole']].map((flags) =>
    distances(files, '--measure', 'cng', '--json', ...flags),
  );
  expect(cut.stderr).toMatch(/differ much in length, so 2,?\d{3} characters/);
  expect(whole.stderr).not.toContain('differ much in length');
  expect(cut.matrix[0][1]).not.toBe(whole.matrix[0][1]);
});

const FILES = { 'A_1.txt': 'a a b x', 'A_2.txt': 'a a a b', 'B_3.txt': 'b c c "', 'B_4.txt': 'a c c b b' };

test('features are exported as CSV and in stylo’s layout, for a word list in its own order', () => {
  const list = join(scratchFolder(), 'list.txt');
  writeFileSync(list, '# a comment\nC\nnever\na\n');
  const exported = (...flags) =>
    lekhok('features', FILES, '--word-list', list, '--only', 'A: 1,3', ...flags).stdout;
  expect(exported('--values', 'counts').replace('\ufeff', '')).toBe(
    'Text,Author,c,never,a\n1,A,0,0,2\n3,B,2,0,0\n',
  );
  expect(exported('--format', 'stylo')).toBe(`"A_1" "B_3"\n"c" 0 ${200 / 3}\n"never" 0 0\n"a" 50 0\n`);
});

test('trees, maps and keywords have the JSON that scripts rely on', () => {
  expect(lekhok('cluster', FILES, '--json').newick).toMatch(/^\(\('B_3':[\d.]+,'B_4':.*\('A_1'.*;\n$/);
  const { names, points } = lekhok('map', FILES, '--json');
  expect([names, points.map(({ length }) => length)]).toEqual([[...'1234'], [2, 2, 2, 2]]);
  expect(lekhok('keywords', FILES, '--first', 'B', '--second', 'A', '--json').words[0]).toMatchObject({
    word: 'c',
    score: 1,
  });
});

test('--ngram alone means characters, and 0 means words', () => {
  const features = (...flags) => lekhok('features', FILES, '--top', '1', '--json', ...flags).features;
  expect(features('--ngram', '2')).toEqual(['a ']);
  expect(features('--ngram', '0')).toEqual(['a']);
  expect(features('--ngram', '2', '--features', 'word-ngrams')).toEqual(['a a']);
});

test.each([
  [{ 'A_a.txt': 'one text' }, [], 'at least 2 texts'],
  [{ 'A_a.txt': 'ab', 'B_b.txt': 'abcdef' }, ['--ngram', '4'], 'at least 2 texts'],
  [{ 'A_a.txt': 'a', 'B_b.txt': 'b' }, ['--top', '0'], '“--top” must be a whole number'],
  [{ 'A_a.txt': 'a', 'B_b.txt': 'b' }, ['--only', 'C'], 'The corpus has: A, B'],
  [{ 'A_a.txt': 'a', 'B_b.txt': 'b' }, ['--word-list', 'lost.txt'], 'lost.txt'],
  [{ 'A_a.txt': `${'word '.repeat(30)}.` }, ['--drop-lines', '^(\\w+\\s?)+:$'], 'A repeat inside a repeat'],
  [{ 'A_a.txt': 'a', 'B_b.txt': 'b' }, ['--drop-lines', '('], 'not a regular expression'],
])('%j with %j is one line of error', (files, flags, message) => {
  const { status, stdout, stderr } = distances(files, ...flags);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});
