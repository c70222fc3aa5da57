import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json';
import { codeBlocks, startServer } from './harness.ts';

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const folder = mkdtempSync(join(tmpdir(), 'lekhok-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Packs a copy without its scripts, since `prepare` would rebuild the files that other tests are running.
beforeAll(() => {
  const source = join(folder, 'source');
  for (const path of manifest.files) cpSync(path, join(source, path), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = run(source, 'npm', 'pack', '--silent').trim();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--offline', '--no-audit', join(source, tarball));
});

test('the installed command serves the app, does the main job, and explains each command', async () => {
  const cli = join(folder, 'node_modules/.bin/lekhok');
  expect(await (await fetch(await startServer(cli))).text()).toContain('<title>Lekhok</title>');

  const sample = 'node_modules/lekhok/samples/bengali-styles';
  run(folder, cli, 'train', sample, '--out', 'model');
  const [{ ranking }] = JSON.parse(
    run(folder, cli, 'attribute', 'model', `${sample}/unknown/মেলা ১.txt`, '--json'),
  );
  expect(ranking[0].author).toBe('সাধু গদ্য');

  for (const command of readdirSync('src/cli/commands').map((file) => file.replace('.ts', ''))) {
    expect(run(folder, cli, command, '--help')).toMatch(new RegExp(`^Usage: lekhok ${command}.*\n\n\\w`));
  }
});

test('the library’s examples compile against the installed types, print what they say, and exit', () => {
  const examples = codeBlocks('docs/library.md', 'ts');
  examples.forEach((code, i) => writeFileSync(join(folder, `${i}.ts`), code));
  const options = '--strict --module nodenext --target es2023 --skipDefaultLibCheck'.split(' ');
  run(folder, resolve('node_modules/.bin/tsc'), ...options, ...examples.map((_, i) => `${i}.ts`));
  const printed = examples.map((_, i) =>
    run(folder, process.execPath, `${i}.js`).trim().split('\n').join(', '),
  );
  expect(printed).toEqual(examples.map((code) => /console\.log\(.*\/\/ (.*)/.exec(code)[1]));
});

test('a script that has used worker threads exits by itself', () => {
  const script = `
    import { createRun, readCorpus, trainModel } from './dist/node/index.js';
    const { pool } = createRun();
    const corpus = await readCorpus('samples/bengali-styles');
    for (const method of ['blend', 'svm'])
      console.log((await trainModel(corpus, { method }, createRun({ pool: { ...pool, isEager: true } }))).authors.length);`;
  expect(run('.', process.execPath, '--input-type=module', '-e', script)).toBe('3\n3\n');
});

test('every package that the source imports is credited', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((path) => /\.(tsx?|css)$/.test(path))
    .map((path) => readFileSync(join('src', path), 'utf8'))
    .join();
  const used = Object.keys(manifest.devDependencies).filter((name) =>
    new RegExp(`(from |import\\(|url\\()'${name}['/]`).test(source),
  );
  const credits = readFileSync('docs/credits.md', 'utf8');
  expect(used).toContain('react');
  expect(used.filter((name) => !credits.includes(`| \`${name}\``))).toEqual([]);
});

test('the licences hold those of what packages have bundled in their turn', () => {
  const licences = readFileSync('dist/app/licences.txt', 'utf8');
  for (const path of ['pdfjs-dist/LICENSE', 'pdfjs-dist/cmaps/LICENSE', 'stopword/dist/3rd-party.txt'])
    expect(licences.includes(readFileSync(join('node_modules', path), 'utf8'))).toBe(true);
});

test('the lock file names no registry, so any mirror serves it', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
