import { randomBytes } from 'node:crypto';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { expect, test, textFiles } from './fixtures.ts';
import {
  addTexts,
  expectAuthor,
  expectAuthors,
  expectTrained,
  ignoring,
  openTrained,
  prependToWorker,
} from './workspace.ts';

const CEDAR = { 'Cedar_Bells.txt': 'Bells ring at dawn; monks chant beneath those bells. '.repeat(12) };

/** Freezes a worker inside its transaction, just after it has written to `store`. Resolves when it has. */
async function freezeOnWriting(page, worker, store, act) {
  await prependToWorker(
    page,
    worker,
    `{ const { put } = IDBObjectStore.prototype;
       IDBObjectStore.prototype.put = function (...args) {
         const request = put.apply(this, args);
         if (this.name === '${store}') { console.log('frozen'); for (;;); }
         return request;
       }; }`,
  );
  await Promise.all([page.waitForEvent('console', (line) => line.text() === 'frozen'), act()]);
}

async function reopen(page) {
  await page.close();
  const next = await page.context().newPage();
  await next.goto('');
  return next;
}

test('a tab closed during import keeps the corpus as it was, and says so', async ({ page }) => {
  await openTrained(page);
  await freezeOnWriting(page, 'editor', 'catalogues', () => addTexts(page, CEDAR));
  const next = await reopen(page);
  await expect(next.getByText('that has not finished')).toBeVisible();
  await expectAuthors(next, ['Ash', 'Birch']);
  await addTexts(next, CEDAR);
  await expectAuthors(next, ['Ash', 'Birch', 'Cedar']);
  await expect(next.getByText('that has not finished')).toBeHidden();
});

test('a tab closed during training keeps the texts and the old model, and trains again', async ({ page }) => {
  await openTrained(page);
  await freezeOnWriting(page, 'training', 'models', () => addTexts(page, CEDAR));
  await page.close();

  const next = await page.context().newPage();
  const release = await prependToWorker(next, 'training', ignoring('train'));
  await next.goto('');
  await expect(next.getByText('a model trained before your last change')).toBeVisible();
  await expectAuthor(next, 'our sailors carry salt', 'Birch');
  release();
  await next.getByRole('button', { name: 'Cancel' }).click();
  await next.getByRole('button', { name: 'Train again' }).click();
  await expectTrained(next);
  await expectAuthor(next, 'monks chant beneath those bells', 'Cedar');
});

async function allowOneMegabyte(page) {
  const devTools = await page.context().newCDPSession(page);
  await page.goto('icon.svg');
  await devTools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(page.url()).origin,
    quotaSize: 1e6,
  });
}

test('a model too large for the storage is named, and its texts are kept', async ({ page }) => {
  await allowOneMegabyte(page);
  await page.goto('');
  // A model has weights for every author, so that of many outgrows their texts.
  await addTexts(page, { 'many.jsonl': toJsonLines(generateCorpus(60, 3, 400)) });
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Select all 180' })).toBeVisible();
});

test('full storage is named, and what was saved still answers', async ({ page }) => {
  await allowOneMegabyte(page);
  await openTrained(page);
  const noise = randomBytes(1e6)
    .toString('base64')
    .replace(/[\d+/]/g, ' ');
  await addTexts(page, { 'Cedar_Noise.txt': noise });
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await page.reload();
  await expectAuthors(page, ['Ash', 'Birch']);
  await expectAuthor(page, 'the rain on the roof', 'Ash');
});

test('two tabs on one project see each other’s work and lose none of it', async ({ page, context }) => {
  await openTrained(page);
  const other = await context.newPage();
  await other.goto('');
  await Promise.all([
    addTexts(page, CEDAR),
    addTexts(other, { 'Elm_Hills.txt': 'Green hills, far hills. '.repeat(30) }),
  ]);
  for (const tab of [page, other]) {
    await expectAuthors(tab, ['Ash', 'Birch', 'Cedar', 'Elm']);
    await expectAuthor(tab, 'green hills, far green hills', 'Elm');
  }
  await other.getByRole('button', { name: /^Projects/ }).click();
  await other.getByRole('button', { name: 'Delete' }).click();
  await other.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByText('was deleted in another tab')).toBeVisible();
});

test('a dialog that another tab has overtaken says so, and keeps what was typed', async ({
  page,
  context,
}) => {
  await openTrained(page);
  const other = await context.newPage();
  await other.goto('');
  for (const tab of [page, other]) await tab.getByRole('button', { name: 'Rename Ash' }).click();
  for (const [tab, name] of [
    [other, 'Elm'],
    [page, 'Oak'],
  ]) {
    await tab.getByRole('dialog').getByLabel('Name').fill(name);
    await tab.keyboard.press('Enter');
    await expectAuthors(tab, ['Birch', 'Elm']);
  }
  await expect(page.getByRole('alert')).toContainText('Nothing was renamed');

  await page.getByRole('button', { name: 'paste a text' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Text').fill('Acorns drop and acorns roll.');
  await other.getByRole('button', { name: /^Projects/ }).click();
  await other.getByRole('button', { name: 'Delete' }).click();
  await other.getByRole('button', { name: 'Delete for good' }).click();
  await expect(dialog).toContainText('was deleted in another tab');
  await expect(dialog.getByLabel('Text')).toHaveValue('Acorns drop and acorns roll.');
  await expect(dialog.getByRole('button', { name: 'Add to Untitled project' })).toBeVisible();
});

test('storage that the browser denies is named, and is whole when allowed again', async ({
  page,
  context,
}) => {
  await openTrained(page);
  const denied = await context.newPage();
  await denied.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  });
  for (const address of ['', './#/verify']) {
    await denied.goto(address);
    await expect(denied.getByRole('alert')).toContainText('does not let Lekhok store anything');
  }
  await expectAuthors(await reopen(page), ['Ash', 'Birch']);
});

test('a file given as soon as the page takes one is kept, however slowly storage opens', async ({ page }) => {
  await page.addInitScript(() => {
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
      const late = (event) => setTimeout(listener, 1000, event);
      EventTarget.prototype.addEventListener.call(this, type, type === 'success' ? late : listener);
    };
  });
  await page.goto('./#/verify');
  await page.getByLabel('Add known texts').setInputFiles(textFiles(CEDAR));
  await expect(page.locator('.verify-files')).toContainText('Cedar_Bells.txt');
});

test('a worker that dies is named, and the next try works', async ({ page }) => {
  await openTrained(page);
  const dying = (call) => ignoring(call, "reportError(new Error('Lost')); close();");
  page.removeAllListeners('pageerror');

  const mendEditor = await prependToWorker(page, 'editor', dying('change'));
  await addTexts(page, CEDAR);
  await expect(page.getByRole('alert')).toContainText('A background thread stopped');
  await expectAuthors(page, ['Ash', 'Birch']);
  await mendEditor();

  const mendTrainer = await prependToWorker(page, 'training', dying('train'));
  await page.reload();
  await addTexts(page, CEDAR);
  await expect(page.getByRole('alert')).toContainText('A background thread stopped');
  await expectAuthor(page, 'our sailors carry salt', 'Birch');
  await mendTrainer();
  await page.getByRole('button', { name: 'Train again' }).click();
  await expectAuthor(page, 'monks chant beneath those bells', 'Cedar');
});

test('data from a newer version is refused and left untouched', async ({ page }) => {
  await openTrained(page);
  const upgradeAndRead = () =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('lekhok', 999));
      const stores = [...database.objectStoreNames].map((name) =>
        done(database.transaction(name).objectStore(name).getAll()),
      );
      return JSON.stringify(await Promise.all(stores));
    });
  const before = await upgradeAndRead();
  expect(before).toContain('sailors');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('saved by a newer version');
  expect(await upgradeAndRead()).toBe(before);
});
