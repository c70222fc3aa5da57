import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';

const serve = (port) => ['dist/node/lekhok.js', 'serve', '--port', port];

test('serves the app on the loopback address under its policy, and says when the port is taken', async () => {
  const server = spawn(process.execPath, serve('0'));
  onTestFinished(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  const response = await fetch(url);
  expect(await response.text()).toContain('<title>Lekhok</title>');
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'none'");

  expect(spawnSync(process.execPath, serve(port), { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: `lekhok: Port ${port} is in use. Choose another with --port.\n`,
  });
});

test('refuses a port that is no port', () => {
  expect(spawnSync(process.execPath, serve('http'), { encoding: 'utf8' }).stderr).toMatch(
    /0 to 65535, not “http”/,
  );
});
