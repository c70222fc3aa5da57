import { readFileSync } from 'node:fs';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { expect, test, textFiles } from './fixtures.ts';

export const TEXTS = {
  'Ash_Rain.txt': 'The rain fell on the roof, and the rain ran down the lane. '.repeat(12),
  'Ash_Wind.txt': 'The wind blew over the roof, and the lane was wet with the rain. '.repeat(12),
  'Birch_Ships.txt': 'Ships sail; sailors sing. Our ships carry salt, our sailors carry rope! '.repeat(12),
  'Birch_Ports.txt': 'Ports wake; our sailors load salt. Our ships wait, our captains shout! '.repeat(12),
};

export function addTexts(page, texts = TEXTS) {
  return page.getByLabel('Add files').setInputFiles(textFiles(texts));
}

/** Opens the app on a trained project of two authors. */
export async function openTrained(page) {
  await page.goto('');
  await addTexts(page);
  await expectTrained(page);
}

/** For tests that change no project: each gets a new page on one that is read and trained once. */
export function testOnProject(texts) {
  let shared;
  test.afterAll(() => shared?.close());
  return test.extend({
    context: async ({ browser }, run) => {
      if (!shared) {
        shared = await browser.newContext();
        const page = await shared.newPage();
        await page.goto('');
        await addTexts(page, texts);
        await expectTrained(page);
        await page.close();
      }
      await run(shared);
      await Promise.all(shared.pages().map((page) => page.close()));
    },
  });
}

export async function expectTrained(page) {
  await expect(page.getByRole('button', { name: 'Export the model' })).toBeEnabled();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
}

export async function expectAuthor(page, text, author) {
  await page.getByLabel('Text to attribute').fill(text);
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(author);
}

export function expectAuthors(page, authors) {
  const names = page.getByRole('table', { name: 'Authors' }).locator('tbody td:first-child');
  return expect(names).toHaveText(authors);
}

/** Enough to be given a quick model. */
export function largerTable() {
  return { 'larger.jsonl': toJsonLines(generateCorpus(2, 4, 8000)) };
}

export async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), mimeType: '', buffer: readFileSync(await download.path()) };
}

/** Drags files or folders in from the system, and drops them on the middle of `target`. */
export async function dragFiles(page, target, files) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const drag = { x: x + width / 2, y: y + height / 2, data: { items: [], files, dragOperationsMask: 1 } };
  const input = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', { type, ...drag });
}

/** Runs `script` ahead of a worker's own code, in those started until the returned function is called. */
export async function prependToWorker(page, name, script) {
  let isReleased = false;
  // The route stays: `unroute` waits for every worker to answer, and one that is ending never does.
  await page.route('**/assets/entry-*.js', async (route) => {
    if (isReleased) return route.fallback();
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `if (self.name === '${name}') { ${script} }\n${await response.text()}`,
    });
  });
  return () => void (isReleased = true);
}

/** A worker's script that swallows one call of its API. */
export function ignoring(call, then = '') {
  return `addEventListener('message', ({ ports: [port] }) => port.addEventListener('message', (event) => {
    if (event.data.path?.[0] === '${call}') { event.stopImmediatePropagation(); ${then} }
  }))`;
}

/** A setting shows before it is stored, and a reload would abort its write. A reading waits for the writes before it. */
export function finishWrites(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('lekhok'));
    await done(database.transaction('projects').objectStore('projects').count());
    database.close();
  });
}
