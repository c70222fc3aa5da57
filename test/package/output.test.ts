import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  lstatSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openOutput } from '../../src/cli/files/output.ts';
import { scratchFolder } from './harness.ts';

const SAMPLE = resolve('samples/bengali-styles');
const CLI = resolve('dist/node/lekhok.js');

function scratchFile() {
  const folder = scratchFolder();
  const file = join(folder, 'q.txt');
  writeFileSync(file, 'evidence');
  return { folder, file, other: join(folder, 'other') };
}

/** A limit on the size of files stands in for a full disk: a write is cut short, and the next one fails. */
function onFullDisk(cwd, words) {
  const script = `ulimit -f 1; exec "${process.execPath}" "${CLI}" ${words}`;
  return spawnSync('bash', ['-c', script], { cwd, encoding: 'utf8' });
}

test('an input is never an output, under any name', () => {
  const { folder, file, other } = scratchFile();
  linkSync(file, other);
  for (const input of [file, other, folder])
    expect(() => openOutput(file, [input])).toThrow('one of the inputs');
});

test('a missing folder, or a folder in place of a file, is found before the work', () => {
  const { folder, other } = scratchFile();
  expect(() => openOutput(join(other, 'report.html'), [])).toThrow('other: no such file or directory');
  expect(() => openOutput(folder, [])).toThrow('it is a folder');
});

test('a replaced file keeps its permissions, and a link to it stays a link', () => {
  const { file, other } = scratchFile();
  chmodSync(file, 0o600);
  symlinkSync(file, other);
  openOutput(other, [])('new');
  expect(readFileSync(file, 'utf8')).toBe('new');
  expect([statSync(file).mode & 0o777, lstatSync(other).isSymbolicLink()]).toEqual([0o600, true]);
});

test('a full disk fails the command, and leaves no part of a file', () => {
  const folder = scratchFolder();
  expect(onFullDisk(folder, `train "${SAMPLE}" --method cng --out model`).status).toBe(1);
  expect(readdirSync(folder)).toEqual([]);
  expect(onFullDisk(folder, `inspect "${SAMPLE}" --json > out.json`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('standard output'),
  });
});

test('a file that only a table of paths names is an input too', () => {
  const { folder, file } = scratchFile();
  writeFileSync(join(folder, 'list.csv'), 'path,author\nq.txt,Hale\n');
  const words = ['--known', 'list.csv', '--questioned', SAMPLE, '--reference', SAMPLE, '--report', 'q.txt'];
  const { status, stderr } = spawnSync('node', [CLI, 'verify', ...words], { cwd: folder, encoding: 'utf8' });
  expect([status, readFileSync(file, 'utf8')]).toEqual([1, 'evidence']);
  expect(stderr).toContain('one of the inputs');
});

test.runIf(process.platform === 'linux')('trains where addresses are limited, as on a cluster', () => {
  const model = join(scratchFolder(), 'model');
  const script = `ulimit -v 32000000; exec "${process.execPath}" "${CLI}" train "${SAMPLE}" --out "${model}"`;
  expect(spawnSync('bash', ['-c', script], { encoding: 'utf8' })).toMatchObject({ status: 0 });
  expect(statSync(model).size).toBeGreaterThan(1000);
});
