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
