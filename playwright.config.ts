import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './scripts/browsers.ts';

const port = Number(process.env.PORT ?? 4748);

/** Tests the built app, as `lekhok serve` serves it. */
export default defineConfig({
  testDir: 'test/browser',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    launchOptions: { executablePath: CHROMIUM },
    serviceWorkers: 'block',
  },
  webServer: { command: `node dist/node/lekhok.js serve --port ${port}`, port },
});
