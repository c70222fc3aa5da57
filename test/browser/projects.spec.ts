import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { unpack } from '../../src/io/files/container.ts';
import { PROJECT_FORMAT } from '../../src/io/files/formats.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { FORMAL, addCorpus, expectAnswer } from './main-job.ts';
import {
  addTexts,
  downloadFrom,
  expectAuthor,
  expectAuthors,
  expectTrained,
  openTrained,
} from './workspace.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const menu = (page) => page.getByRole('button', { name: /^Projects/ });

async function name(page, text) {
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('projects are renamed, copied, created, switched and deleted', async ({ page }) => {
  await openTrained(page);
  await menu(page).click();
  await expect(page.getByText(/Lekhok uses [\d.]+ \w+ of/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Rename').click();
  await name(page, 'Trees');
  await button(page, 'Trees').waitFor();
  await button(page, 'Make a copy').click();
  await button(page, 'Copy of Trees').waitFor();
  await button(page, 'New project').click();
  await name(page, 'Poems');
  await expect(page.getByText('Try a sample')).toBeVisible();
  await expect(page.getByLabel('Text to attribute')).toBeHidden();

  await menu(page).click();
  await button(page, 'Delete').first().click();
  await button(page, 'Delete for good').click();
  await expect(page.locator('.project-list bdi')).toHaveText(['Copy of Trees', 'Poems']);
  await button(page, 'Copy of Trees').click();
  await expectAuthors(page, ['Ash', 'Birch']);
  await page.reload();
  await expect(menu(page)).toContainText('Copy of Trees');
  await expectAuthor(page, 'our ships carry salt', 'Birch');
});

test('a reload opens the same project, after a copy is made and with another open in another tab', async ({
  page,
  context,
}) => {
  await openTrained(page);
  await menu(page).click();
  await button(page, 'Rename').click();
  await name(page, 'Trees');
  await button(page, 'Trees').waitFor();
  await button(page, 'Make a copy').click();
  await button(page, 'Copy of Trees').waitFor();
  const other = await context.newPage();
  await other.goto('');
  await expect(menu(other)).toHaveText(/^(?!.*Copy).*Trees/);
  await menu(other).click();
  await button(other, 'Copy of Trees').click();
  await expect(menu(other)).toContainText('Copy of Trees');

  await page.reload();
  await expect(menu(page)).toHaveText(/^(?!.*Copy).*Trees/);
  await other.reload();
  await expect(menu(other)).toContainText('Copy of Trees');
});

test('a project, and a model alone, give the same verdict in an empty profile', async ({
  page,
  browser,
  baseURL,
}) => {
  const question = 'the salt on our roof and the ships';
  await openTrained(page);
  await expectAuthor(page, question, /Ash|Birch/);
  // Up to its last probability, since the advice after that differs where there are no texts.
  const [verdict] = /.*\d%/.exec(await page.getByRole('status', { name: 'Verdict' }).textContent());
  const model = await downloadFrom(page, button(page, 'Export the model'));
  await menu(page).click();
  const project = await downloadFrom(page, button(page, 'Export'));

  const fresh = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await fresh.goto('');
  await fresh.getByLabel('Add files').setInputFiles({ ...project, buffer: project.buffer.subarray(0, 999) });
  await expect(fresh.getByRole('alert')).toContainText(`${project.name} is cut short`);
  await fresh.getByLabel('Add files').setInputFiles(project);
  await expectAuthors(fresh, ['Ash', 'Birch']);
  await expectAuthor(fresh, question, verdict);

  await menu(fresh).click();
  await fresh.getByRole('dialog').locator('input[type=file]').setInputFiles(model);
  await expect(fresh.getByText('This model came without its texts. Adding')).toBeVisible();
  await addTexts(fresh, { 'rows.csv': 'author,text,other_writer\nElm,Elms grow.,yes\nOak,Oaks fall.,yes' });
  await expect(fresh.getByText('The model answers as before')).toBeVisible();
  await fresh.reload();
  await expectTrained(fresh);
  await expectAuthor(fresh, question, verdict);
  await fresh.close();
});

const lekhok = (...args) =>
  execFileSync(process.execPath, ['dist/node/lekhok.js', ...args], { stdio: 'pipe' });

/** `question` is the arguments of `lekhok attribute`. The page ends with the command line's model. */
async function expectSameModel(page, input, corpus, ...question) {
  const [fromPage, fromCli] = ['page', 'cli'].map((name) => test.info().outputPath(`${name}.lekhok-model`));
  const answerOf = (model) => JSON.parse(lekhok('attribute', model, ...question, '--json'))[0].ranking;
  await page.goto('');
  await input.setInputFiles(corpus);
  await expectTrained(page);
  writeFileSync(fromPage, (await downloadFrom(page, button(page, 'Export the model'))).buffer);
  lekhok('train', corpus, '--out', fromCli);
  expect(answerOf(fromPage)).toEqual(
    answerOf(fromCli).map(({ author, probability, score }) => ({
      author,
      probability: expect.closeTo(probability, 6),
      score: expect.closeTo(score, 4),
    })),
  );

  await page.getByLabel('Add files').setInputFiles(fromCli);
  await expect(page.getByText('This model came without its texts. Adding')).toBeVisible();
}

test('the page and the command line train the same model, and read each other’s', async ({ page }) => {
  await expectSameModel(
    page,
    page.locator('[webkitdirectory]'),
    'samples/bengali-styles',
    '--text',
    FORMAL.text,
  );
  await expectAnswer(page);
});

test('they do so where words tie for a place among the commonest', async ({ page }) => {
  const [corpus, text] = ['zip', 'txt'].map((type) => `dist/app/samples/state-of-the-union.${type}`);
  await expectSameModel(page, page.getByLabel('Add files'), corpus, text);
  await expectAuthor(page, readFileSync(text, 'utf8'), 'Franklin D. Roosevelt');
});

test('a damaged model and a newer one are refused by name, and the project is as it was', async ({
  page,
}) => {
  await page.goto('');
  await addCorpus(page);
  for (const [at, cause] of [
    [100, 'is damaged'],
    [8, 'was saved by a newer version'],
  ]) {
    const buffer = readFileSync('test/storage/fixtures/v1/model.lekhok-model');
    buffer[at] ^= 0xf0;
    await page.getByLabel('Add files').setInputFiles({ name: 'bad.lekhok-model', mimeType: '', buffer });
    await expect(page.getByRole('alert')).toContainText(`bad.lekhok-model ${cause}`);
  }
  await expectAnswer(page);
});

test('two project files dropped together both open', async ({ page }) => {
  const buffer = readFileSync('test/storage/fixtures/v1/project.lekhok');
  const study = gunzipSync(readFileSync('test/storage/fixtures/v1/study/project.lekhok.gz'));
  await page.goto('');
  await addTexts(page, { 'one.lekhok': buffer, 'two.lekhok': study });
  await expect(page.getByText('2 projects were opened')).toBeVisible();
  await menu(page).click();
  await expect(page.locator('.project-list bdi')).toHaveText(['Untitled project', 'Fixture', 'Addresses']);
});

test('a database of version 1 opens with its model and its history', async ({ page }) => {
  const dump = gunzipSync(readFileSync('test/storage/fixtures/v1/study/database.bin.gz'));
  const stores = unpack(PROJECT_FORMAT, new Uint8Array(dump), '');
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('blank');
  await page.evaluate(async (dumped) => {
    const request = indexedDB.open('lekhok', 1);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, keys, values } of dumped) {
        const store = request.result.createObjectStore(name, { keyPath });
        values.forEach((value, i) =>
          store.add(value.blob ? new Blob([value.blob]) : value, keyPath ? undefined : keys[i]),
        );
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, stores);

  await page.goto('');
  await expectTrained(page);
  await expect(page.getByRole('list', { name: 'Notes on files' })).toContainText('The file is empty.');
  await button(page, 'Redo').click();
  await expect(page.locator('.last-change')).toHaveText('Renamed Obama to Barack Obama');
  await expect(page.getByRole('table', { name: 'Authors' })).toContainText('Barack Obama');
});
