import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { CLI } from './measure.ts';

const PORT = process.env.LEKHOK_PORT ?? '4180';

/** Opens the built app in Chromium, with an empty profile. */
export async function withPage<T>(job: (page: Page) => Promise<T>): Promise<T> {
  const server = spawn(process.execPath, [CLI, 'serve', '--port', PORT]);
  try {
    await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    const onPath = spawnSync('which', ['chromium'], { encoding: 'utf8' }).stdout?.trim();
    const browser = await chromium.launch({ executablePath: onPath || undefined });
    try {
      const page = await browser.newPage({ locale: 'en', baseURL: `http://127.0.0.1:${PORT}` });
      page.setDefaultTimeout(600_000);
      await page.goto('/');
      return await job(page);
    } finally {
      await browser.close();
    }
  } finally {
    server.kill();
  }
}
