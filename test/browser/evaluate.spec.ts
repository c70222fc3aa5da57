import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { expect, expectAccessible, test, textFiles } from './fixtures.ts';
import { ignoring, prependToWorker } from './workspace.ts';

const HOSTILE = '=<b>&_%';
const corpus = generateCorpus(3, 4, 2400).map((document) => ({
  ...document,
  author: document.author.replace('author 2', HOSTILE),
}));

const SHORT = corpus.map((document) => ({ ...document, text: document.text.slice(0, 2500) }));

const button = (page, name) => page.getByRole('button', { name });
const cells = (page) => button(page, /attributed to/);
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);

/** `extras` are the further results, which cost most of a run; null leaves the usual ones. */
async function open(page, documents = SHORT, extras = 'none') {
  await page.goto('./');
  await page.getByLabel('Add files').setInputFiles(textFiles({ 'corpus.jsonl': toJsonLines(documents) }));
  await expect(page.getByLabel('Text to attribute')).toBeVisible();
  await page.goto(extras ? `#/evaluate?extras=${extras}` : '#/evaluate');
}

async function run(page, name = 'Run the evaluation') {
  await button(page, name).click();
  await expect(cells(page).first()).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Evaluating' })).toBeHidden();
}

async function save(page, title, format, path = undefined) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, `Save “${title}” as ${format}`).last().click(),
  ]);
  if (path) await download.saveAs(path);
  return readFileSync(await download.path(), 'utf8');
}

/** Runs the command that the page shows, on the files that it saves, and compares the tables. */
async function expectReproduced(page, info, files, tables) {
  for (const file of files) await save(page, 'The texts that the command reads', file, info.outputPath(file));
  const command = (await page.locator('.command-line code').textContent()).replace(
    'lekhok',
    `node "${resolve('dist/node/lekhok.js')}"`,
  );
  const rows = (csv) => Papa.parse(csv.trim()).data;
  const printed = Object.keys(tables).map((id) =>
    promisify(exec)(`${command} --table ${id} --format csv`, { cwd: info.outputPath() }),
  );
  for (const [i, title] of Object.values(tables).entries()) {
    const saved = await save(page, title, 'CSV');
    expect(rows((await printed[i]).stdout)).toEqual(rows(saved));
  }
}

test('a run gives a result that is saved, exported and reproduced', async ({ page }, info) => {
  await open(page, SHORT, null);
  await page.getByText('Settings and comparisons').click();
  await expect(page.getByLabel('Learning curve')).not.toBeChecked();
  await page.getByLabel('Learning curve').check();
  // A stage may be over between two looks at the page, so each is noted as it appears.
  const stages = await page.evaluateHandle(() => {
    const seen = [];
    const note = () => seen.push(document.querySelector('.run-status')?.textContent);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return seen;
  });
  await run(page);
  expect(String(await stages.jsonValue())).toContain('Evaluating: Learning curve');
  await expect(page.getByText('Whole works were held out, in 5 folds.').first()).toBeVisible();
  await expect(page.getByText('Random split, as in papers')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole('figure')).toHaveCount(4);
  expect(await save(page, 'Confusion matrix', 'SVG')).toContain('=&lt;b&gt;&amp;_%');
  expect(await save(page, 'Learning curve', 'PNG')).toContain('PNG');
  expect(await save(page, 'Scores by author', 'LaTeX')).toContain('\\&\\_\\%');
  await expectReproduced(page, info, ['corpus.jsonl'], { verdicts: 'Verdicts' });

  await button(page, 'Delete this result').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.getByRole('figure')).toHaveCount(0);
});

test('the keyboard opens a cell’s texts, judged as their fold judged them', async ({ page }) => {
  await open(page, corpus);
  await choose(page, 'Method', 'fusion');
  await page.getByText('Settings and comparisons').click();
  await choose(page, 'What to score', 'sentence');
  await run(page);

  await cells(page).first().focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog', { name: /by author 0 attributed to author 1/ });
  const evidence = dialog.getByRole('region', { name: 'Evidence' });
  await expect(evidence).toContainText(/^author 1/);
  const third = dialog.getByRole('button', { pressed: false }).and(page.locator('td *')).nth(1);
  const opening = await third.textContent();
  await third.click();
  await expect(evidence).toContainText(opening.replace(' …', ''));
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, /by author 0 attributed to author 1/)).toBeFocused();
});

test('the address keeps each method’s settings', async ({ page }) => {
  await open(page);
  await choose(page, 'Method', 'svm');
  await page.getByText('Settings and comparisons').click();
  await page.getByLabel('Cost of an error (C)', { exact: true }).fill('7');
  await page.keyboard.press('Tab');
  await expect(page).toHaveURL(/svm\.cost=7$/);
  await choose(page, 'Method', 'delta');
  await page.reload();
  await choose(page, 'Method', 'svm');
  await page.getByText('Settings and comparisons').click();
  await expect(page.getByLabel('Cost of an error (C)', { exact: true })).toHaveValue('7');
});

test('a test corpus, compared methods and a sweep', async ({ page }, info) => {
  await open(page);
  await choose(page, 'Method', 'delta');
  await choose(page, 'Test on', 'test');
  await expect(button(page, 'Run the evaluation')).toBeDisabled();
  const tested = generateCorpus(2, 20, 60, 2).map((document) => ({
    ...document,
    author: document.author.toUpperCase(),
  }));
  await page
    .getByLabel('Add test files')
    .setInputFiles(textFiles({ 'test.jsonl': toJsonLines(tested), 'empty.txt': '' }));
  await expect(page.getByText('40 test documents')).toBeVisible();
  await expect(page.getByText('empty.txt')).toBeVisible();

  await page.getByText('Settings and comparisons').click();
  await page.getByLabel('Naive Bayes').check();
  await page.getByLabel('Itself, with and without').check();
  await choose(page, 'Setting to vary', 'top');
  await page.getByLabel('Values, with commas between').fill('50, 0');
  await button(page, 'Run the evaluation').click();
  await expect(page.getByRole('alert')).toContainText('“top” must be a whole number');
  await page.getByLabel('Values, with commas between').fill('50, ২০০');
  await run(page);

  await expect(page.getByText(`No text was scored by: ${HOSTILE}.`)).toBeVisible();
  await expect(page.getByRole('table', { name: 'Methods on the same folds' })).toContainText('Naive Bayes');
  await expect(page.getByRole('figure', { name: 'Accuracy by method' })).toContainText('Delta (Style only)');
  await expectAccessible(page);
  await expectReproduced(page, info, ['corpus.jsonl', 'test.jsonl'], {
    confusion: 'Confusion matrix',
    sweep: 'Sweep over one setting',
  });
});

test('a list of one’s own stop words reaches the trees and the command', async ({ page }, info) => {
  await open(page, SHORT, 'lengths');
  await choose(page, 'Method', 'rotation-forest');
  await page.getByText('Settings and comparisons').click();
  await page.getByLabel('My own stop words').fill("be, bi\nbo it's");

  await run(page);
  await expect(page.locator('.command-line code')).toContainText('customStopWords=be, bi');
  await expectReproduced(page, info, ['corpus.jsonl'], { lengths: 'Accuracy by text length' });
});

test('a cancelled run leaves the next one working, and presets fill in their tables', async ({
  page,
}, info) => {
  await open(page, corpus);
  const publications = page.getByText('Repeat a publication on this corpus');
  await publications.click();
  await expectAccessible(page);
  const release = await prependToWorker(page, 'evaluation', ignoring('evaluate'));
  await button(page, 'Run: Content resemblance and rotation forest').click();
  await page.locator('.run-status').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  release();

  await publications.click();
  await run(page, 'Run: Fusion of n-grams and naive Bayes');
  await expect(
    page
      .getByRole('table', { name: /Table 4/ })
      .getByRole('row')
      .last(),
  ).toContainText(/28,800.*300/);
  await expectReproduced(page, info, ['corpus.jsonl'], {
    'table-12': 'Table 12. Result and evaluation for naive Bayes',
  });

  await publications.click();
  await button(page, 'Run: TF-IDF author vectors').click();
  expect(await save(page, 'TF, IDF and TF-IDF of every word', 'CSV')).toContain(
    'Author,Word,Count,TF,IDF,TF-IDF',
  );

  await page.setViewportSize({ width: 360, height: 800 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await publications.click();
  await page.getByRole('link', { name: /Sanskrit/ }).click();
  await expect(button(page, 'Preset: the Sanskrit study')).toBeVisible();
  await page.goBack();
  await publications.click();
  await page.getByRole('link', { name: /PAN 2013/ }).click();
  await expect(page.getByText('Test problems', { exact: true })).toBeVisible();
});

const accuracyOf = async (page) => {
  const [, [, value]] = Papa.parse(await save(page, 'Scores', 'CSV')).data;
  return Number(value);
};

test('names hidden from training are hidden from the folds, and the earlier run is marked', async ({
  page,
}) => {
  const names = ['Ashgrove', 'Birchall', 'Cedarholm'];
  const planted = generateCorpus(1, 120, 60).map((document, i) => ({
    ...document,
    author: names[i % 3],
    text: document.text.replaceAll('. ', ` ${names[i % 3]}. `),
  }));
  await open(page, planted);
  await choose(page, 'Method', 'naive-bayes');
  await run(page);
  expect(await accuracyOf(page)).toBeGreaterThan(0.8);

  await page.getByRole('link', { name: 'Corpus', exact: true }).click();
  await button(page, 'Hide the names from training').first().click();
  await page.getByRole('link', { name: 'Evaluate', exact: true }).click();
  await expect(page.getByText('The corpus has changed since this run.')).toBeVisible();
  await run(page);
  await expect(page.locator('.command-line code')).toContainText('own-names');
  expect(await accuracyOf(page)).toBeLessThan(0.5);
  await expect(page.getByLabel('Saved runs').getByRole('option')).toHaveText([
    /^Naive Bayes · Held-out works · 120 × 60 words/,
    /^Earlier corpus · Naive Bayes/,
  ]);
});

test('test files add up, earlier runs keep theirs, and exports hold the screen’s cells', async ({ page }) => {
  const tested = generateCorpus(2, 200, 25, 2);
  const add = (name, documents) =>
    page.getByLabel('Add test files').setInputFiles(textFiles({ [name]: toJsonLines(documents) }));
  await open(page, SHORT, 'random,reliability');
  await choose(page, 'Method', 'naive-bayes');
  await choose(page, 'Test on', 'test');
  await add(
    'first.jsonl',
    tested.filter(({ author }) => author === 'author 0'),
  );
  await run(page);
  await expect(page.getByText('Needs texts by two authors or more')).toBeVisible();

  await add(
    'second.jsonl',
    tested.filter(({ author }) => author === 'author 1'),
  );
  await expect(page.getByText('400 test documents')).toBeVisible();
  await expect(page.getByText('The test corpus has changed since this run.')).toBeVisible();
  // In one turn, so that the run has saved nothing yet.
  await button(page, /^(Run the evaluation|Empty the test corpus)$/).evaluateAll((all) =>
    all.forEach((one) => one.click()),
  );
  await expect(page.getByText(/^The texts came from.*Texts: 400/).first()).toBeVisible();
  await expect(page.getByRole('table', { name: 'Verdicts' })).toBeVisible();
  for (const title of ['Scores', 'Scores by author', 'Verdicts', 'Beside the papers’ random split']) {
    const shown = await page
      .getByRole('table', { name: title, exact: true })
      .locator('tbody :is(td, th)')
      .allTextContents();
    const cellsOf = (lines, rule) => lines.flatMap((line) => line.split(rule)).map((cell) => cell.trim());
    const markdown = (await save(page, title, 'Markdown')).match(/(?<=^\|).*(?=\|$)/gm).slice(2);
    const latex = (await save(page, title, 'LaTeX'))
      .match(/.*(?= \\\\$)/gm)
      .filter(Boolean)
      .slice(1);
    const numbers = (all) =>
      all
        .map((cell) => cell.replaceAll(',', '').replace(/−|\$-\$/, '-'))
        .filter((cell) => /^-?[\d.]+$/.test(cell));
    expect(numbers(shown).length).toBeGreaterThan(3);
    expect(numbers(cellsOf(markdown, ' | '))).toEqual(numbers(shown));
    expect(numbers(cellsOf(latex, ' & '))).toEqual(numbers(shown));
  }

  await page.reload();
  await expect(page.getByLabel('Saved runs').getByRole('option')).toHaveText([
    /words · first · second · \d/,
    /words · first · \d/,
  ]);
  expect(await save(page, 'The texts that the command reads', 'test.jsonl')).toContain('author 1');
  await page.getByLabel('Saved runs').selectOption({ index: 1 });
  await expect(page.getByText('Needs texts by two authors or more')).toBeVisible();
  await button(page, /by author 0 attributed to author 0/).click();
  await expect(page.getByRole('table', { name: 'Texts of this cell' })).toContainText(/work \d+/);
});

test('folds by a field, outsiders and sample sizes are kept in the address and reproduced', async ({
  page,
}, info) => {
  await open(
    page,
    SHORT.map((document, i) => ({ ...document, fields: { genre: i < 6 ? 'essay' : 'tale' } })),
  );
  await choose(page, 'Method', 'naive-bayes');
  await choose(page, 'Test on', 'field');
  await page.getByText('Settings and comparisons').click();
  await page.getByLabel('Authors left out in turn').check();
  await page.getByLabel('Words needed for a stable attribution').check();
  await page.reload();
  await run(page);
  await expect(page.getByText(/^Naive Bayes · genre.*should get no name/)).toBeVisible();
  await expectAccessible(page);
  await expectReproduced(page, info, ['corpus.jsonl'], {
    groups: 'Accuracy by held-out value',
    'open-set': 'Authors left out in turn',
    'sample-size': 'Words needed for a stable attribution',
  });

  await choose(page, 'Test on', 'leave-one-out');
  await page.getByText('Repeat a publication on this corpus').click();
  await expect(page.getByText('Tests on: One work left out at a time')).toHaveCount(3);
  await page.getByLabel('Split as the paper did').check();
  await expect(page.getByText('Tests on: A random split of passages')).toHaveCount(1);
});
