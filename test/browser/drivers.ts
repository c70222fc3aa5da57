import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { FIREFOX, WEBKIT_DRIVER, XVFB_RUN } from '../../scripts/browsers.ts';

/**
 * Playwright drives only its own patched Firefox and WebKit, so these drive the ones that people have. Each opens a
 * tab with as much of Playwright's `page` as `goto`, `reload`, `evaluate` and `close`.
 */
export const BROWSERS = {
  Firefox: { isHere: FIREFOX, open: openFirefox },
  WebKit: { isHere: WEBKIT_DRIVER && XVFB_RUN, open: openWebKit },
};

async function openFirefox() {
  const browser = await launch({ browser: 'firefox', executablePath: FIREFOX, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    close: () => browser.close(),
  };
}

/** Speaks classic WebDriver, which Puppeteer does not. */
async function openWebKit() {
  const port = await freePort();
  // In a process group of its own, so that the screen, the driver and the browser end together.
  const driver = spawn(XVFB_RUN, ['--auto-servernum', WEBKIT_DRIVER, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const close = () => process.kill(-driver.pid);
  async function send(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect.poll(() => send('status').catch(String)).toMatchObject({ ready: true });
    const { sessionId } = await send('session', { capabilities: {} });
    const ask = (path, body = {}) => send(`session/${sessionId}/${path}`, body);
    return {
      goto: (url) => ask('url', { url }),
      reload: () => ask('refresh'),
      evaluate: (script, argument) =>
        ask('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] }),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
