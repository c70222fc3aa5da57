import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { startServer } from './harness.ts';

const CLI = 'dist/node/lekhok.js';
const serve = (port) => spawnSync(process.execPath, [CLI, 'serve', '--port', port], { encoding: 'utf8' });

test('serves the app on the loopback address under its policy, and says when the port is taken', async () => {
  const url = new URL(await startServer(CLI));
  expect(url.hostname).toBe('127.0.0.1');
  const response = await fetch(url);
  expect(await response.text()).toContain('<title>Lekhok</title>');
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'none'");

  expect(serve(url.port)).toMatchObject({
    status: 1,
    stderr: `lekhok: Port ${url.port} is in use. Choose another with --port.\n`,
  });
});

test('refuses a port that is no port', () => {
  expect(serve('http').stderr).toMatch(/0 to 65535, not “http”/);
});

test('survives any Range header', async () => {
  const url = await startServer(CLI);
  const statusOf = async (Range) => (await fetch(url, { headers: { Range } })).status;
  for (const range of [
    'bytes=500-100',
    'bytes=-5',
    'bytes=x-y',
    'bytes=0-1,5-6',
    'bytes=99999999-',
    'lines=1',
  ])
    expect(await statusOf(range)).toBe(416);
  expect([await statusOf('bytes=0-0'), await statusOf('bytes=5-99999999')]).toEqual([206, 206]);
});
