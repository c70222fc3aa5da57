import { mkdirSync, writeFileSync } from 'node:fs';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { romanise } from '../../src/engine/text/romanise.ts';
import { expect, expectAccessible, test, textFiles } from './fixtures.ts';
import { BENGALI_CORPUS, FORMAL, addCorpus, expectAnswer, openScreen, textBox, verdict } from './main-job.ts';
import {
  TEXTS,
  addTexts,
  downloadFrom,
  dragFiles,
  expectAuthors,
  expectTrained,
  largerTable,
  prependToWorker,
  testOnProject,
} from './workspace.ts';

const onSample = testOnProject({ 'corpus.jsonl': BENGALI_CORPUS });

async function start(page) {
  await page.goto('/');
  await addCorpus(page);
  await openScreen(page, 'attribute');
}

const save = async (page, name) => (await downloadFrom(page, page.getByRole('button', { name }))).buffer;

onSample(
  'the evidence is the text itself, for any two authors, and its words open the corpus',
  async ({ page }) => {
    await page.goto('#/attribute');
    await expectAnswer(page);
    await expect(page.locator('.shaded .prose')).toHaveText(FORMAL.text);
    await expect(page.locator('.shaded .row .for-first')).toContainText(FORMAL.author);
    await expectAccessible(page);

    await page.getByLabel('Against', { exact: true }).selectOption({ label: FORMAL.author });
    await expect(page.locator('.shaded .row .for-second')).toContainText(FORMAL.author);

    const telling = page.locator('.telling-words > div').last().getByRole('button').first();
    const word = await telling.locator('bdi').textContent();
    await telling.click();
    await expect(page.getByRole('dialog').getByRole('table')).toContainText(word);
    await page.keyboard.press('Escape');
    await expect(telling).toBeFocused();
  },
);

test('a romanised query is offered to Fusion, which shows the paper’s products', async ({ page }) => {
  await start(page);
  await page.getByLabel('Method', { exact: true }).selectOption('tfidf');
  await textBox(page).fill(romanise(FORMAL.text.normalize()));
  await page.getByRole('button', { name: 'Answer with Fusion' }).click();
  const best = page.getByRole('table', { name: 'Raw products' }).getByRole('row').nth(1);
  await expect(best).toContainText(new RegExp(`${FORMAL.author}\\d\\.\\d\\de-\\d+`));
  const romanised = await best.textContent();

  await expectAnswer(page);
  await expect(page.locator('.romanised')).toContainText('pOUSher sheShe');
  await expect(best).toHaveText(romanised);
});

onSample(
  'a chart is saved with its fonts, and in light colours even from the dark theme',
  async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto('#/attribute');
    await expectAnswer(page);
    await expect(page.getByRole('figure').locator('svg')).toContainText(FORMAL.author);
    const svg = String(await save(page, 'Save “Probability by author” as SVG'));
    expect(svg).toContain(FORMAL.author);
    expect(svg).toMatch(/font-family:'Noto Sans Bengali';[^}]*base64/);
    expect(svg).toContain('fill="rgb(0, 114, 178)"');
    expect(svg).not.toContain('var(');
    const png = await save(page, 'Save “Probability by author” as PNG');
    expect(png.readUInt32BE(16)).toBe(3 * Number(/viewBox="\S+ \S+ (\d+)/.exec(svg)[1]));
  },
);

test('unknown documents and dropped files share a table, and a bad file is named', async ({ page }) => {
  await start(page);
  const rows = page.getByRole('table', { name: 'Attributions' }).getByRole('row');
  await expect(rows).toHaveCount(1 + 3);
  await page
    .getByLabel('Files to attribute')
    .setInputFiles(textFiles({ '=fair.txt': FORMAL.text, 'empty.txt': '', 'old.doc': '\0\u0001' }));
  await expect(rows).toHaveCount(1 + 5);
  await expect(page.locator('.callout.warning')).toContainText('old.doc');
  expect(String(await save(page, 'Save “Attributions” as CSV'))).toMatch(
    new RegExp(`'=fair.*?${FORMAL.author}`),
  );
  await rows.getByRole('button', { name: '=fair' }).click();
  await expect(textBox(page)).toHaveValue(FORMAL.text);
});

onSample('an input method’s composition lives through the answers that follow it', async ({ page }) => {
  await page.goto('#/attribute');
  await textBox(page).focus();
  const input = await page.context().newCDPSession(page);
  for (const text of ['ক', 'ক্', 'ক্ষ মা']) {
    await input.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    await expect(verdict(page)).toContainText('Too short');
  }
  await input.send('Input.insertText', { text: 'ক্ষমা' });
  await expect(textBox(page)).toHaveValue('ক্ষমা');
});

onSample('right-to-left text runs from the right, in the box and in the evidence', async ({ page }) => {
  await page.goto('#/attribute');
  await textBox(page).fill('این یک جملهٔ فارسی است.');
  await expect(textBox(page)).toHaveCSS('direction', 'rtl');
  await expect(page.locator('.shaded .prose')).toHaveCSS('direction', 'rtl');
});

onSample(
  'a text without words, and one past the limit, are told why they get no answer',
  async ({ page }) => {
    await page.goto('#/attribute');
    await textBox(page).fill('12345 ?!');
    await expect(verdict(page)).toContainText('no words');
    await textBox(page).fill('a '.repeat(2_500_001));
    await expect(verdict(page)).toContainText('limit of 5,000,000');
    await expectAnswer(page);
  },
);

test('a novel is answered whole, with a timeline, among more authors than bars', async ({ page }) => {
  await page.goto('/');
  await addCorpus(page, toJsonLines(generateCorpus(20, 2, 8000)));
  await expectTrained(page);
  await openScreen(page, 'attribute');
  await expectAnswer(page, generateCorpus(1, 1, 30_000, 2)[0]);
  await expect(page.locator('.verdict')).toContainText('Blend named the right one');
  await expect(page.getByText('This text has 30,000 words')).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Probability by author' })).toContainText('8 other authors');
  await expect(page.getByRole('figure')).toHaveCount(2);
});

onSample('no shade begins or ends inside a conjunct, however the text is encoded', async ({ page }) => {
  await page.goto('#/attribute');
  const text = `${FORMAL.text.normalize('NFD')} র\u200Dযাব উত্\u200Dসব লক্ষ্মী স্\u200Cত্রী হঠাত্\u200D, ক\u00ADৃষ্ণ`;
  await textBox(page).fill(text);
  const prose = page.locator('.shaded .prose');
  await expect(prose).toHaveJSProperty('textContent', text);
  const pieces = await prose.evaluate(({ childNodes }) => Array.from(childNodes, (node) => node.textContent));
  expect(pieces.length).toBeGreaterThan(50);
  expect(pieces.filter((piece) => /^[\p{M}\u200C\u200D]|\u09CD$/u.test(piece))).toEqual([]);
});

test('a file dropped by itself opens in the empty box', async ({ page }) => {
  await start(page);
  await page.getByLabel('Files to attribute').setInputFiles(textFiles({ 'letter.txt': FORMAL.text }));
  await expect(textBox(page)).toHaveValue(FORMAL.text);
});

test('a counting model answers while the blend is in training, says so, and gives way', async ({ page }) => {
  // The full model is the second to be stored, and waits for the test's word.
  await prependToWorker(
    page,
    'training',
    `{ const { transaction } = IDBDatabase.prototype; let writes = 0;
       const isHeld = () => { const ask = new XMLHttpRequest(); ask.open('GET', '/hold', false); ask.send(); return ask.status === 200; };
       IDBDatabase.prototype.transaction = function (...args) {
         if (args[1] === 'readwrite' && ++writes === 2) while (isHeld());
         return transaction.apply(this, args);
       }; }`,
  );
  await page.route('**/hold', (route) => route.fulfill());
  await page.goto('/');
  await addTexts(page, largerTable());
  await textBox(page).fill(generateCorpus(1, 1, 200, 2)[0].text);
  await expect(page.getByText('a quick model that only counts words')).toBeVisible();
  await expect(page.locator('.verdict')).toContainText(/Naive Bayes named the right one/i);
  await page.route('**/hold', (route) => route.fulfill({ status: 404 }));
  await expectTrained(page);
  await expect(page.locator('.verdict')).toContainText('Blend named the right one');
  await expect(page.getByText('a quick model')).toBeHidden();
});

test('a folder that is dragged in is read, and an empty one within it is named', async ({ page }) => {
  const folder = test.info().outputPath('corpus');
  for (const author of ['Ash', 'Birch', 'Cedar']) mkdirSync(`${folder}/${author}`, { recursive: true });
  for (const [name, text] of Object.entries(TEXTS))
    writeFileSync(`${folder}/${name.replace('_', '/')}`, text);
  await page.goto('/');
  await dragFiles(page, page.locator('.drop-zone h2'), [folder]);
  await expectAuthors(page, ['Ash', 'Birch']);
  await expect(page.locator('main')).toContainText(/Cedar.*The folder is empty/);
});

test('style only strikes out what it masks, and holds for the next method', async ({ page }) => {
  await start(page);
  await page.getByRole('button', { name: 'Settings…' }).click();
  await page.getByLabel('Style only').check();
  await page.getByRole('button', { name: 'Apply' }).click();
  await page.getByLabel('Method', { exact: true }).selectOption('nsc');
  await page.getByRole('button', { name: 'Settings…' }).click();
  await expect(page.getByLabel('Style only')).toBeChecked();
  await page.keyboard.press('Escape');
  await textBox(page).fill(FORMAL.text);
  await expect(page.locator('.shaded .prose .masked').first()).toBeVisible();
  await expect(page.locator('.shaded .prose')).toHaveText(FORMAL.text);
});
