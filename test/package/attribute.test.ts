import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './harness.ts';

const CLI = resolve('dist/node/lekhok.js');
const WORDS = 'the a of and to in he she it was had not but with that river mill cold came went'.split(' ');

test('readable answers tell of a second hand, and a table has its rows’ labels and the verdicts that scripts match', () => {
  const cwd = scratchFolder();
  const lekhok = (...words) => execFileSync('node', [CLI, ...words], { cwd, encoding: 'utf8' });
  let state = 1;
  const random = () => (state = (state * 16807) % 2147483647) / 2147483647;
  // Each author favours another stretch of the same words.
  const write = (author, length) =>
    Array.from({ length }, () => WORDS[(7 * author + Math.floor(20 * random() ** 2)) % 20]).join(' ');
  mkdirSync(join(cwd, 'known'));
  for (const [author, name] of ['Hale', 'Roe', 'Sen'].entries())
    for (const work of 'abc') writeFileSync(join(cwd, 'known', `${name}_${work}.txt`), write(author, 1200));
  writeFileSync(join(cwd, 'long.txt'), `${write(0, 2500)} ${write(1, 1200)}`);
  writeFileSync(join(cwd, 'short.txt'), 'the');
  lekhok('train', 'known', '--out', 'model');

  expect(lekhok('attribute', 'model', 'long.txt')).toMatch(/Another hand: .* closer to Roe/);
  const both = ['attribute', 'model', 'long.txt', 'short.txt'];
  const rows = lekhok(...both)
    .trim()
    .split('\n')
    .slice(1);
  expect(rows.map((row) => row.split(/ +/)[2])).toEqual(
    JSON.parse(lekhok(...both, '--json')).map(({ verdict }) => verdict),
  );

  writeFileSync(join(cwd, 'new.csv'), `roll,author,title,text\n17,Roe,Mill,${write(1, 50)}\n`);
  const [header, row] = lekhok('attribute', 'model', 'new.csv', '--format', 'csv').trim().split(/\r?\n/);
  expect(header).toMatch(/,Label in the file,Work,roll$/);
  expect(row).toMatch(/,Roe,Mill,17$/);
  expect(JSON.parse(lekhok('attribute', 'model', 'new.csv', '--json'))).toMatchObject([
    { label: 'Roe', work: 'Mill', fields: { roll: '17' } },
  ]);
}, 60_000);
