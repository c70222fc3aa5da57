import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { toJsonLines } from '../../bench/generated.ts';
import { group, hands, verifyClaims } from '../../src/index.ts';
import { scratchFolder } from '../package/harness.ts';
import { essaysOf, stretchOf, unsigned } from './material.ts';

const essays = essaysOf(6, 600);

function lekhok(files, line) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const args = [resolve('dist/node/lekhok.js'), ...line.split(' '), '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return stdout ? JSON.parse(stdout) : stderr;
}

test('group numbers the rows in their order, as the library does', async () => {
  const rows = essays.map(({ text }) => JSON.stringify({ text })).join('\n');
  const [printed, view] = [lekhok({ 'pile.jsonl': rows }, 'group pile.jsonl'), await group(unsigned(essays))];
  expect(printed.documents.map((one) => one.group)).toEqual(view.documents.map((one) => one.group));
  const { first, second, probability } = view.links[0];
  expect(printed.links[0]).toMatchObject({ first, second, probability });
});

test('verify --claims answers each new text, as the library does', async () => {
  const [known, claims] = [false, true].map((isNew) => essays.filter(({ place }) => (place === 4) === isNew));
  const files = { 'old.jsonl': toJsonLines(known), 'new.jsonl': toJsonLines(claims) };
  const { answers } = await verifyClaims({ known, claims });
  expect(lekhok(files, 'verify --known old.jsonl --claims new.jsonl')).toMatchObject(
    answers.map(({ author, log10LikelihoodRatio, closest }) => ({ author, log10LikelihoodRatio, closest })),
  );
  expect(lekhok(files, 'verify --known old.jsonl --questioned new.jsonl')).toContain('A reference is');
});

test('hands answers each file, as the library does', () => {
  const text = `${stretchOf('obama', 3, 0, 2000)} ${stretchOf('grant', 2, 0, 1500)}`;
  expect(lekhok({ 'a.txt': text }, 'hands a.txt')).toMatchObject([
    { name: 'a.txt', hands: hands(text).hands },
  ]);
});

test('other writers are a reference, for one case and for a class that is too small alone', () => {
  const [own, others] = [essays.slice(0, 8), essays.slice(8)];
  const files = {
    'old.jsonl': toJsonLines(own.filter(({ place }) => place < 4)),
    'new.jsonl': toJsonLines(own.filter(({ place }) => place === 4)),
    'rest.jsonl': toJsonLines(others),
    'q.txt': own[3].text,
  };
  const line = 'verify --known old.jsonl --candidate jefferson --questioned q.txt';
  expect(lekhok(files, `${line} --other-writers rest.jsonl`)).toEqual(
    lekhok(files, `${line} --reference rest.jsonl`),
  );
  expect(
    lekhok(files, 'verify --known old.jsonl --claims new.jsonl --other-writers rest.jsonl'),
  ).toMatchObject([{ missing: null }, { missing: null }]);
});
