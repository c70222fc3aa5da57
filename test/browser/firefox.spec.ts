import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { FIREFOX } from '../../scripts/browsers.ts';
import { BENGALI_CORPUS, FORMAL } from './main-job.ts';

// Playwright drives only its own patched Firefox. Puppeteer drives the one that people have.
test('the main job runs in Firefox', async ({ baseURL, actionTimeout: timeout }) => {
  test.skip(!FIREFOX, 'Needs firefox-esr on the PATH, or its place in FIREFOX');
  const corpus = test.info().outputPath('corpus.jsonl');
  writeFileSync(corpus, BENGALI_CORPUS);
  const browser = await launch({ browser: 'firefox', executablePath: FIREFOX, timeout });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(timeout);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const paste = async () => {
      await (await page.waitForSelector('.text-box textarea')).type(FORMAL.text.slice(0, 120));
      await expect
        .poll(() =>
          page.$eval('[role=status][aria-label=Verdict] bdi', (name) => name.textContent).catch(String),
        )
        .toBe(FORMAL.author);
    };
    await page.goto(baseURL);
    await (await page.waitForSelector('input[aria-label="Add files"]')).uploadFile(corpus);
    await paste();
    await page.click('nav a[href="#/attribute"]');
    // Firefox reports a script that a reload cuts off as an error.
    await page.waitForSelector('figure svg rect');
    await page.reload();
    await paste();
    await page.waitForSelector('.shaded .prose .for-first');
    await page.waitForSelector('figure svg rect');
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
