import { expect, expectAccessible, test } from './fixtures.ts';
import {
  TEXTS,
  addTexts,
  downloadFrom,
  expectAuthor,
  expectAuthors,
  expectTrained,
  largerTable,
  openTrained,
  prependToWorker,
} from './workspace.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const dialog = (page) => page.getByRole('dialog').last();

test('drop, paste, reload, paste: no click, and no second training', async ({ page }) => {
  await page.goto('');
  await expect(page.getByLabel('Add files')).toHaveCount(1);
  await expectAccessible(page);
  await addTexts(page, { ...TEXTS, 'Ash_Empty.txt': '' });
  await expectAuthor(page, 'our ships carry salt', 'Birch');
  await expect(page.getByRole('list', { name: 'Notes on files' })).toHaveText(/Ash_Empty\.txt.*empty/);
  await expectTrained(page);
  await expectAccessible(page);

  await prependToWorker(page, 'training', 'self.indexedDB.open = null');
  await page.reload();
  await expectAuthor(page, 'the rain on the roof', 'Ash');
  await expectTrained(page);
});

test('a quick model answers until the full one is stored', async ({ page }) => {
  const neverSavesTwice = `{ const { put } = IDBObjectStore.prototype; let saved = 0;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'models' && saved++) throw new Error('Held back');
      return put.apply(this, args);
    }; }`;
  const release = await prependToWorker(page, 'training', neverSavesTwice);
  await page.goto('');
  await addTexts(page, largerTable());
  await expect(page.getByRole('alert')).toContainText('Held back');
  await expect(page.getByText('answers come from a quick model')).toBeVisible();
  await expectAuthor(page, 'ba be bi bo bu', 'author');
  await release();
  await button(page, 'Train again').click();
  await expectTrained(page);
  await expect(page.getByText('answers come from a quick model')).toBeHidden();
});

test('each sample trains and tells its styles apart', async ({ page }) => {
  await page.goto('');
  await page.getByRole('button', { name: 'Three Bengali styles' }).click();
  await expectAuthor(page, 'তিনি গৃহে ফিরিয়া আসিয়া দেখিলেন, কেহই নাই।', /^সাধু গদ্য|leans to সাধু/);
  await button(page, 'Undo').click();
  await page.getByRole('button', { name: 'State of the Union' }).click();
  await expect(page.getByRole('table', { name: 'Authors' })).toContainText('Thomas Jefferson');
  await expectTrained(page);
});

test('documents are searched, relabelled, merged and pasted, and each step is undone', async ({ page }) => {
  await openTrained(page);
  await page.getByLabel('Search by name').fill('birch');
  await page.getByLabel('Select all 2').check();
  await button(page, 'Set author').click();
  await dialog(page).getByLabel('Author').fill('<b>Elm</b>');
  await page.keyboard.press('Enter');
  await expectAuthors(page, ['<b>Elm</b>', 'Ash']);
  await expectAuthor(page, 'our ships carry salt', '<b>Elm</b>');

  await button(page, 'Rename Ash').click();
  await dialog(page).getByLabel('Name').fill('<B>ELM</B>');
  await page.keyboard.press('Enter');
  await expect(page.getByText('All texts are by one author')).toBeVisible();
  await expect(page.getByLabel('Text to attribute')).toBeHidden();

  await button(page, 'paste a text').click();
  await dialog(page).getByLabel('Author').fill('Oak');
  await dialog(page).getByLabel('Text').fill('Acorns drop and acorns roll.');
  await button(page, 'Add').click();
  await expectAuthors(page, ['<b>Elm</b>', 'Oak']);

  await page.reload();
  for (let i = 0; i < 3; i++) await button(page, 'Undo').click();
  await expectAuthors(page, ['Ash', 'Birch']);
  const { buffer } = await downloadFrom(page, page.getByRole('button', { name: 'as JSON Lines' }));
  expect(
    `${buffer}`
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).text),
  ).toEqual(Object.values(TEXTS));
});

test('one folder raises the question, and the rule can be switched', async ({ page }) => {
  await page.goto('');
  await addTexts(page, { 'Elm/One.txt': 'the first text', 'Elm/Two.txt': 'a second one' });
  await expectAuthors(page, ['One', 'Two']);
  await button(page, 'All by one author').click();
  await expectAuthors(page, ['Elm']);
  await expect(button(page, 'All by one author')).toBeHidden();
  await page.getByLabel('Authors in Elm come from').selectOption('file');
  await expectAuthors(page, ['One', 'Two']);
});

test('a table’s columns and a file’s encoding can be changed', async ({ page }) => {
  await page.goto('');
  await addTexts(page, {
    'rows.csv': 'author,text,editor\nAsh,one two,Elm\nBirch,three,Oak\n',
    'Oak_Song.txt': 'Avgvi ‡mvbvi evsjv',
  });
  await page.getByText('Files, with their encodings').click();
  const files = page.getByRole('table', { name: 'Files' });
  await button(files, 'rows.csv').click();
  await dialog(page).getByLabel('Author').selectOption({ label: 'editor' });
  await expectAccessible(page);
  await button(page, 'Use these columns').click();
  await button(page, 'Done').click();
  await expectAuthors(page, ['Elm', 'Oak']);

  await button(page.getByRole('table', { name: 'Documents' }), 'Oak_Song.txt').click();
  await page.getByRole('button', { name: 'Read as' }).click();
  await dialog(page).getByLabel('Encoding').selectOption('bijoy');
  await button(page, 'Done').click();
  await expect(dialog(page)).toContainText('Script: Bengali');
  await expect(dialog(page).getByRole('listitem')).toHaveText(['আমার', 'সোনার', 'বাংলা']);
  await expectAccessible(page);
});

test('a text under two authors is kept out of training until one click puts it back', async ({ page }) => {
  const bells = 'Bells ring at dawn; monks chant beneath those bells. '.repeat(12);
  await page.goto('');
  await addTexts(page, { ...TEXTS, 'Cedar_Bells.txt': bells, 'Ash_Bells.txt': bells });
  const finding = page.locator('.audit-finding', { hasText: 'One text under two authors' });
  await button(finding, 'Show the documents').click();
  await expect(page.getByRole('table', { name: 'Documents' }).locator('tbody tr')).toHaveText([
    /Kept out of training/,
    /Kept out of training/,
  ]);
  await expectTrained(page);
  const modelFile = async () => `${(await downloadFrom(page, button(page, 'Export the model'))).buffer}`;
  expect(await modelFile()).not.toContain('Cedar');
  await button(finding, 'Train on it anyway').click();
  await expect(button(finding, 'Keep out of training')).toBeVisible();
  await expectTrained(page);
  expect(await modelFile()).toContain('Cedar');
});
