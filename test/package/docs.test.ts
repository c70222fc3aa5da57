import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scripts } from '../../package.json';
import { codeBlocks, scratchFolder, startServer } from './harness.ts';

const CLI = resolve('dist/node/lekhok.js');
const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);
/** These set up a machine or run the project's own scripts, so a test cannot run them. */
const SETS_UP = /^(\w+=\S+ )*(npm|git|cd|apt-get|micromamba|pip|python3?) /;
const SERVES = /^lekhok( serve.*)?( +#.*)?$/;

test.each(PAGES)('%s names only scripts and files that exist', (page) => {
  const text = readFileSync(page, 'utf8');
  const named = Array.from(text.matchAll(/npm run ([\w:-]+)/g), ([, name]) => name);
  const linked = Array.from(text.matchAll(/\]\((?!https?:)([^)#]+)/g), ([, path]) => decodeURI(path));
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
  expect(linked.filter((path) => !existsSync(join(dirname(page), path)))).toEqual([]);
});

test.each(PAGES)('%s links only to headings that exist', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)];
  const broken = links.filter(
    ([, path, anchor]) => !anchorsIn(path ? join(dirname(page), path) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(PAGES.filter((page) => commandsIn(page).length > 0))('%s shows commands that run', async (page) => {
  const cwd = scratchFolder();
  for (const folder of ['samples', 'dist/app/samples'])
    cpSync(folder, join(cwd, folder), { recursive: true });
  for (const command of commandsIn(page)) {
    const { status, stderr } = SERVES.test(command) ? await serve() : shell(command, cwd);
    expect(status, `${command}\n${stderr}`).toBe(0);
  }
});

/** As GitHub makes them. */
function anchorsIn(page) {
  return Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function commandsIn(page) {
  return codeBlocks(page, 'sh')
    .flatMap((block) => block.replaceAll('\\\n', '').split('\n'))
    .map((line) => line.replace(/^npx lekhok/, 'lekhok'))
    .filter((line) => line !== '' && !SETS_UP.test(line));
}

function shell(command, cwd) {
  const script = `lekhok() { "${process.execPath}" "${CLI}" "$@"; }; ${command}`;
  return spawnSync('bash', ['-eo', 'pipefail', '-c', script], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** On a free port, since the reader may have Lekhok running on the usual one. */
async function serve() {
  const { ok, statusText } = await fetch(await startServer(CLI));
  return { status: ok ? 0 : 1, stderr: statusText };
}
