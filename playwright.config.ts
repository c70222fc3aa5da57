import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.PORT ?? 4748);

/** CHROMIUM, else one on the PATH, else the one that `npx playwright install chromium` fetches. */
const executablePath = process.env.CHROMIUM ?? findProgram('chromium');

/** Tests the built app, as `lekhok serve` serves it. */
export default defineConfig({
  testDir: 'test/browser',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}/`, launchOptions: { executablePath }, serviceWorkers: 'block' },
  webServer: { command: `node dist/node/lekhok.js serve --port ${port}`, port },
});

export function findProgram(name: string): string | undefined {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}
