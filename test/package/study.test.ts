import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { codeBlocks, scratchFolder } from './harness.ts';
import { STUDY, STUDY_LEADERS } from './study.ts';

test('the worked study’s script finds what its text says, and draws every address', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/lekhok'));
  execFileSync('unzip', ['-q', 'dist/app/samples/state-of-the-union.zip', '-d', join(cwd, 'addresses')]);
  writeFileSync(join(cwd, 'study.mjs'), codeBlocks(STUDY, 'js')[0]);
  const printed = execFileSync(process.execPath, ['study.mjs'], { cwd, encoding: 'utf8' });

  const accuracyOf = (method) => Number(new RegExp(`^${method} (.*)`, 'm').exec(printed)[1]);
  expect(accuracyOf('blend')).toBeGreaterThan(0.95);
  expect(accuracyOf('delta')).toBeCloseTo(0.86, 2);
  const leaders = Array.from(printed.matchAll(/Address of (\d+).*: (.*) \(/g), (match) => match.slice(1));
  expect(leaders).toHaveLength(6);
  expect(leaders).toEqual(STUDY_LEADERS);
  expect(printed).toMatch(/september .*enemy .*let's that's/);

  const labels = readFileSync(join(cwd, 'map.svg'), 'utf8').matchAll(/<text x="(.*?)".*?>(\d+)</g);
  const years = [...labels].sort((a, b) => a[1] - b[1]).map(([, , year]) => Number(year));
  expect(years).toHaveLength(36);
  const [earliest, latest] = [years[0], years.at(-1)].sort();
  expect(earliest).toBeLessThan(1810);
  expect(latest).toBeGreaterThan(2009);
});
