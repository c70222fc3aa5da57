import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { MODEL_FORMAT, versionOf } from '../../src/io/files/formats.ts';
import { expect, expectAccessible, test, textFiles } from './fixtures.ts';
import { addCorpus, openScreen, textBox, verdict } from './main-job.ts';
import { downloadFrom, expectTrained, finishWrites } from './workspace.ts';

const SAMPLE = 'samples/bengali-styles';
const OLD_MODELS = 'test/storage/fixtures/v1/models';

const textsIn = (style) =>
  readdirSync(join(SAMPLE, style)).map((work) => readFileSync(join(SAMPLE, style, work), 'utf8'));
const closedSet = (page) => page.getByLabel('The author is one of these');
const table = (page) => page.getByRole('table', { name: 'Attributions' });

test('an old model gives the closest author and asks for retraining, unless the set is closed', async ({
  page,
}) => {
  const { questions } = JSON.parse(readFileSync(`${OLD_MODELS}/answers.json`, 'utf8'));
  const buffer = gunzipSync(readFileSync(`${OLD_MODELS}/svm.lekhok-model.gz`));
  await page.goto('/');
  await page.getByLabel('Add files').setInputFiles({ name: 'svm.lekhok-model', mimeType: '', buffer });
  await textBox(page).fill(questions.english['600 words']);
  await openScreen(page, 'attribute');
  await expect(verdict(page)).toContainText(/Closest of these \d.*train it again/);
  await expectAccessible(page);
  await closedSet(page).check();
  await expect(verdict(page)).toContainText('The likely author');
  await finishWrites(page);
  await page.reload();
  await expect(closedSet(page)).toBeChecked();
});

test('a project with an old model retrains by itself', async ({ page }) => {
  await page.goto('/');
  await page.getByLabel('Add files').setInputFiles('test/storage/fixtures/v1/project.lekhok');
  await expectTrained(page);
  const { buffer } = await downloadFrom(page, page.getByRole('button', { name: 'Export the model' }));
  expect(versionOf(buffer)).toBe(MODEL_FORMAT.version);
});

test('other writers are no candidates, in the verdict, the bars or the pickers', async ({ page }) => {
  const mark = (document) => ({
    ...document,
    fields: { other_writer: document.author === 'author 0' ? 'yes' : '' },
  });
  await page.goto('/');
  await addCorpus(page, toJsonLines(generateCorpus(3, 3, 1000).map(mark)));
  await expectTrained(page);
  await openScreen(page, 'attribute');
  await textBox(page).fill(generateCorpus(1, 1, 400, 2)[0].text);
  await expect(page.getByRole('figure')).toContainText('Someone else was given 25% beforehand');
  await expect(verdict(page)).not.toContainText('The likely author');
  await expect(page.locator('main')).not.toContainText('author 0');
  await page.getByLabel('Chance of someone else, beforehand').selectOption({ label: '90%' });
  await expect(verdict(page)).toContainText('Probably none of these');
  await expectAccessible(page);
  await closedSet(page).check();
  await expect(page.getByRole('figure')).toContainText('one of these 2 authors');
  await expect(verdict(page)).not.toContainText('Someone else');
  await openScreen(page, 'verify');
  await expect(page.getByRole('option', { name: 'author 0', exact: true })).toHaveCount(0);
});

test('the card tells of a second hand', async ({ page }) => {
  await page.goto('/');
  await addCorpus(page);
  await expectTrained(page);
  await textBox(page).fill([...textsIn('সাধু গদ্য'), ...textsIn('সংবাদ প্রতিবেদন').slice(0, 3)].join('\n\n'));
  await expect(verdict(page)).toContainText(/সাধু গদ্য.*Another hand: .* সংবাদ প্রতিবেদন/);
});

test('texts are pooled by a field, and the command under the table gives the same file', async ({ page }) => {
  await page.goto('/');
  await addCorpus(page, toJsonLines(generateCorpus(3, 3, 1000)));
  await expectTrained(page);
  await openScreen(page, 'attribute');
  const posts = generateCorpus(3, 10, 40, 2).map((post, i) => ({
    ...post,
    fields: { board: `board ${i % 3}` },
  }));
  await page.getByLabel('Files to attribute').setInputFiles(textFiles({ 'posts.jsonl': toJsonLines(posts) }));
  await expect(table(page).getByRole('row')).toHaveCount(1 + 30);
  await page.getByLabel('Pool by').selectOption('board');
  await closedSet(page).check();
  await expect(table(page).getByRole('row')).toHaveCount(1 + 3);
  await expect(table(page).getByRole('button', { name: 'board: board 2' })).toBeEnabled();

  await page.getByText('Reproduce this result').click();
  const cwd = test.info().outputPath('files');
  mkdirSync(cwd);
  const buttons = page.getByRole('button', { name: 'The files that the command reads' });
  await expect(buttons).toHaveCount(2);
  for (const button of await buttons.all()) {
    const { name, buffer } = await downloadFrom(page, button);
    writeFileSync(join(cwd, name), buffer);
  }
  const [, ...words] = (await page.locator('.command-line code').textContent()).split(' ');
  const args = [resolve('dist/node/lekhok.js'), ...words, '--format', 'csv'];
  const printed = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout;
  const saved = await downloadFrom(page, page.getByRole('button', { name: 'Save “Attributions” as CSV' }));
  const cells = (csv) =>
    csv
      .trim()
      .split(/\r?\n/)
      .map((line) =>
        line
          .split(',')
          .slice(0, 8)
          .map((cell) => (+cell ? (+cell).toFixed(6) : cell)),
      );
  expect(cells(printed)).toEqual(cells(String(saved.buffer)));
});
