import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { toJsonLines } from '../../bench/generated.ts';
import { generateCase, generateProblems, toPanFiles } from '../verification/material.ts';
import { expect, expectAccessible, test, textFiles } from './fixtures.ts';

const CLI = resolve('dist/node/lekhok.js');
const { corpus, known, own, stranger, reference } = generateCase();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });

function writeFiles(files) {
  const folder = test.info().outputPath('files');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

async function download(page, name) {
  const saver = page.getByRole('button', { name });
  const [file] = await Promise.all([page.waitForEvent('download'), saver.click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('dropped files give a report, and its command gives the same one', async ({ page }) => {
  const name = "<b>it's.txt";
  const folder = writeFiles({
    'known.txt': known[0].text,
    [name]: own.text,
    'others.jsonl': toJsonLines(reference),
  });
  await page.goto('./#/verify');
  await page.getByLabel('Add known texts').setInputFiles(join(folder, 'known.txt'));
  await page.getByLabel('Add the questioned text').setInputFiles(join(folder, name));
  await page.getByLabel('Add a reference corpus').setInputFiles(join(folder, 'others.jsonl'));
  await button(page, 'Weigh the evidence').click();
  await expect(heading(page, /support for the same author/)).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Tippett plot' })).toBeVisible();
  await expectAccessible(page);

  const report = await download(page, 'Download the report');
  const command = await page.locator('.command-line code').textContent();
  execSync(`${command.replace('lekhok', `node '${CLI}'`)} --report report.html`, { cwd: folder });
  // The page writes the reader's thousands separators, and each report has its own time.
  const plain = (html) => html.replace(/(?<=\d),(?=\d{3})|\d\d:\d\d UTC/g, '');
  expect(plain(report)).toBe(plain(readFileSync(join(folder, 'report.html'), 'utf8')));
});

test('a case from the project is refused while short, then reproduced, saved and reopened', async ({
  page,
}) => {
  await page.goto('./');
  await page
    .getByLabel('Add files')
    .setInputFiles(
      textFiles({ 'corpus.jsonl': toJsonLines(corpus.filter(({ author }) => author !== stranger.author)) }),
    );
  await expect(page.getByLabel('Text to attribute')).toBeVisible();
  await page.getByRole('link', { name: 'Verify', exact: true }).click();
  await page.getByText('Paste', { exact: true }).click();
  await page.getByLabel('Paste the questioned text').fill('ba be bi');
  await button(page, 'Weigh the evidence').click();
  await expect(page.getByText('needs at least 50 words, and has 3')).toBeVisible();

  await page.getByLabel('Paste the questioned text').fill(stranger.text);
  await button(page, 'Weigh the evidence').click();
  await expect(heading(page, /support for different authors/)).toBeVisible();
  await page.getByLabel('Candidate', { exact: true }).selectOption('author 2');
  await expect(page.getByText(/This result is for: author 0 .* have changed since/)).toBeVisible();
  await expect(page.getByText('Candidate: author 0')).toBeVisible();
  // The downloads hold the texts that were weighed, whatever the form and the project hold now.
  const files = {};
  for (const name of ['known.jsonl', 'questioned.jsonl', 'reference.jsonl'])
    files[name] = await download(page, name);
  const command = await page.locator('.command-line code').textContent();
  const printed = execSync(`${command.replace('lekhok', `node '${CLI}'`)} --json`, {
    cwd: writeFiles(files),
  });
  const log = JSON.parse(printed).log10LikelihoodRatio.toFixed(2);
  await expect(page.getByText(`log₁₀ ${log}`.replace('-', '−'))).toBeVisible();

  await button(page, 'Save this case in the project').click();
  const saved = page.getByLabel('Saved cases');
  await expect(saved).toContainText(/author 0 .* support for different authors/);
  await page.reload();
  await saved.selectOption({ index: 1 });
  await expect(page.getByText('Candidate: author 0')).toBeVisible();
  await expect(heading(page, /support for different authors/)).toBeVisible();
});

test('two known files of one name both count, and several texts get an answer each', async ({ page }) => {
  await page.goto('./#/verify');
  for (const { text } of known.slice(0, 2))
    await page.getByLabel('Add known texts').setInputFiles(textFiles({ 'essay.txt': text }));
  await page.getByLabel('Candidate’s name').fill('Rokeya');
  await page
    .getByLabel('Add a reference corpus')
    .setInputFiles(textFiles({ 'others.jsonl': toJsonLines(reference) }));
  const questioned = page.getByLabel('Add the questioned text');
  await questioned.setInputFiles(textFiles({ 'broken.docx': 'PK\x03\x04 no archive' }));
  await button(page, 'Weigh the evidence').click();
  await expect(page.getByText(/broken\.docx: \w/)).toBeVisible();

  await questioned.setInputFiles(textFiles({ 'a.txt': own.text, 'b.txt': stranger.text }));
  await expect(page.getByText('3 files')).toBeVisible();
  await button(page, 'Weigh the evidence').click();
  await expect(page.getByRole('row', { name: /a\.txt .* for the same author/ })).toBeVisible();
  await expect(page.getByText('against 1,800 known words')).toBeVisible();
  await page.getByLabel('Show in full').selectOption('b.txt');
  await expect(heading(page, /support for different authors/)).toBeVisible();
  await expectAccessible(page);
  const report = await download(page, 'Download the report');
  for (const part of ['Candidate: Rokeya', 'essay (2).txt', 'Posterior probability'])
    expect(report).toContain(part);
});

test('a table’s speaker and columns are chosen, and the settings and files outlast a visit elsewhere and a reload', async ({
  page,
}) => {
  const rows = [...known, stranger].map(({ author, text }) => `someone,${author},"${text}"\n`);
  await page.goto('./#/verify?method=impostors');
  await page
    .getByLabel('Add known texts')
    .setInputFiles(textFiles({ 'chat.csv': `author,who,text\n${rows.join('')}` }));
  await page.getByText('Files, with their encodings').click();
  await button(page, 'chat.csv').click();
  await page.getByRole('dialog').getByLabel('Author', { exact: true }).selectOption('who');
  await button(page, 'Done').click();
  await page.getByLabel('Add the questioned text').setInputFiles(textFiles({ 'q.txt': own.text }));
  await page
    .getByLabel('Add a reference corpus')
    .setInputFiles(textFiles({ 'r.jsonl': toJsonLines(reference) }));
  await button(page, 'Weigh the evidence').click();
  await expect(page.getByRole('alert')).toContainText('author 0, author 1');

  await page.getByLabel('Candidate’s name').fill('author 0');
  for (const name of ['Corpus', 'Verify']) await page.getByRole('link', { name, exact: true }).click();
  await page.reload();
  await button(page, 'Weigh the evidence').click();
  await expect(page.getByText('as written by author 1: 1.')).toBeVisible();
  await expect(page.locator('.command-line code')).toContainText(
    /--known known\.jsonl .* --method impostors/,
  );
});

test('a PAN folder gets the answers of the command line, and thresholds can be changed', async ({ page }) => {
  const folder = writeFiles({
    ...toPanFiles('set/train', generateProblems(0, 16, 1)),
    ...toPanFiles('set/test', generateProblems(16, 10, 2)),
  });
  await page.goto('./#/verify?view=pan');
  await page.locator('input[webkitdirectory]').first().setInputFiles(join(folder, 'set'));
  await button(page, 'Answer the problems').click();
  const answers = await download(page, 'Download answers.txt');
  const printed = execSync(`node '${CLI}' verify --pan set/test --train set/train --answers a.txt --json`, {
    cwd: folder,
  });
  expect(answers).toBe(readFileSync(join(folder, 'a.txt'), 'utf8'));
  expect(JSON.parse(printed)).toMatchObject({ auc: expect.any(Number), problems: { length: 10 } });

  await button(page, 'Answer as Jayapal and Goswami (2013)').click();
  await expect(page.getByText('0.576')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Cosine threshold').fill('1');
  await button(page, 'Use these thresholds').click();
  await expect(page.getByText('Thresholds: cosine 1,')).toBeVisible();
  expect(await download(page, 'Download answers.txt')).toMatch(/^(EN\d+ (0|0\.[0-4]\d*)\n){10}$/);
  await expect(page.getByText('0.576')).toBeHidden();

  await page.reload();
  await expect(page.getByText('Thresholds: cosine 1,')).toBeVisible();
  await page.getByRole('tab', { name: 'One case' }).click();
  await expect(page.getByText('Method: Cohort')).toBeVisible();
});

test('the command line gives no ratio for a short text, and one line on why', () => {
  const cwd = writeFiles({ 'k.txt': known[0].text, 'q.txt': 'ba be', 'r.jsonl': toJsonLines(reference) });
  const args = 'verify --known k.txt --questioned q.txt --reference r.jsonl --json'.split(' ');
  const { status, stdout, stderr } = spawnSync('node', [CLI, ...args], { cwd, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ probability: null, log10LikelihoodRatio: null });
  expect(stderr).toBe('lekhok: q.txt: no ratio. The questioned text needs at least 50 words, and has 2.\n');
});
