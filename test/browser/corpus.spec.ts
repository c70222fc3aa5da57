import { generateCorpus } from '../../bench/generated.ts';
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
  release();
  await button(page, 'Train again').click();
  await expectTrained(page);
  await expect(page.getByText('answers come from a quick model')).toBeHidden();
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

test('edits outlast the label question, and Undo names what it took back', async ({ page }) => {
  await page.goto('');
  await addTexts(page, {
    'Elm/One.txt': 'the first text',
    'Elm/Two.txt': 'a second one',
    'Elm/Three.txt': 'a third',
  });
  await page.getByLabel('Select One.txt').check();
  await button(page, 'Mark as disputed').click();
  await expect(page.locator('.last-change')).toHaveText('Marked 1 document as disputed');
  await button(page, 'All by one author').click();
  await expectAuthors(page, ['Elm', 'Unknown']);
  await button(page, 'Undo').click();
  await expect(page.locator('.last-change')).toHaveText('Undone: Chose how files are labelled');
});

test('columns, guessed encodings, fields and registers are shown, on a phone too', async ({ page }) => {
  const sadhu = 'তাহারা নদীর ধারে বসিয়া কথা বলিতেছিল। বৃষ্টি আসিল। কেহ উঠিল না।';
  const chalit = 'তারা নদীর ধারে এসে কথা বলছিল। বৃষ্টি এল। কেউ উঠল না।';
  await page.goto('');
  await addTexts(page, {
    'rows.csv': `writer,text,book,genre\nAsh,${sadhu},River,novel\nBirch,${chalit},Rain,diary\n`,
    'Oak_Menu.txt': Buffer.from('Le café était fermé, et la crème brûlée déjà mangée à côté.', 'latin1'),
    'README.txt': 'About these texts.',
  });
  const readings = page.getByRole('list', { name: 'How the files were read' });
  await expect(readings).toContainText('Authors from “writer”. Works from “book”.');
  await expect(readings).toContainText('set aside: README.txt');
  await expect(page.getByText('“Le café était fermé')).toBeVisible();
  const rows = page.getByRole('table', { name: 'Documents' }).locator('tbody tr');
  await expect(rows).toHaveText([/genre: novel.*Sadhu/, /genre: diary.*Chalit/, /Oak/]);
  await expect(page.getByText('Authors in different registers')).toBeVisible();

  await button(rows.first(), 'rows.csv:1').click();
  await button(page, /genre ?: novel/).click();
  await dialog(page).getByLabel('genre').fill('essay');
  await page.keyboard.press('Enter');
  await expect(button(page, /genre ?: essay/)).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByLabel('Select Oak_Menu.txt').check();
  await button(page, 'Other writers').click();
  await button(page, 'They are other writers').click();
  await expect(rows.last()).toContainText('Other writer');
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 740 });
  await rows.first().scrollIntoViewIfNeeded();
  await expect(rows.first().getByText('River')).toBeInViewport({ ratio: 1 });
});

test('on a phone, a word’s lines in the corpus name their work', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openTrained(page);
  await page.goto('#/explore?view=concordance&query=salt');
  const [work, match] = ['bdi', 'button'].map((part) =>
    page.locator('.concordance tbody tr').locator(part).first(),
  );
  await match.scrollIntoViewIfNeeded();
  await expect(work).toContainText('Ships');
  await expect(work).toBeInViewport({ ratio: 1 });
  await expect(match).toBeInViewport({ ratio: 1 });
});

test('a table’s header row and delimiter can be set', async ({ page }) => {
  await page.goto('');
  await addTexts(page, {
    'rows.csv': 'author,text\nwriter,name;body\nAsh,Jo;one two\nBirch,Al;three four\n',
  });
  await page.getByText('Files, with their encodings').click();
  await button(page.getByRole('table', { name: 'Files' }), 'rows.csv').click();
  await dialog(page).getByLabel('Header row').fill('2');
  await dialog(page).getByLabel('Delimiter').selectOption({ label: 'Semicolon' });
  await button(page, 'Read it again').click();
  await expect(dialog(page).getByRole('columnheader')).toHaveText(['writer,nameAuthor', 'bodyText']);
  await button(page, 'Done').click();
  await expectAuthors(page, ['Ash,Jo', 'Birch,Al']);
});

test('the audit suggests reading as typed, which retrains, shows in the evidence, and is undone', async ({
  page,
}) => {
  const typists = { Ash: (text) => text.replaceAll('. ', '.  '), Birch: (text) => text };
  const [{ text: asked }, ...known] = generateCorpus(1, 9, 300);
  const files = known.map(({ text }, i) => {
    const [author, type] = Object.entries(typists)[i % 2];
    return [`${author}_${i}.txt`, type(text)];
  });
  await page.goto('');
  await addTexts(page, Object.fromEntries(files));
  await expect(page.getByText('Do not if the texts come from editions')).toBeVisible();
  await button(page, 'Read the texts as typed').click();
  const choice = page.getByLabel('The writers typed these themselves');
  await expect(choice).toBeChecked();
  await expect(button(page, 'Read the texts as typed')).toBeHidden();
  await expectTrained(page);
  await expectAuthor(page, typists.Ash(asked), 'Ash');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Attribute', exact: true }).click();
  await expect(page.getByText('The texts were read as typed')).toBeVisible();
  await expect(page.locator('.shaded .prose .for-first', { hasText: '␣␣' }).first()).toBeVisible();

  await page.getByRole('link', { name: 'Corpus', exact: true }).click();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(choice).not.toBeChecked();
});
