import { writeFileSync } from 'node:fs';
import { expect, expectAccessible, test, textFiles } from './fixtures.ts';
import { FORMAL, addCorpus, openScreen, textBox, verdict } from './main-job.ts';
import { TEXTS, dragFiles, expectAuthors, openTrained } from './workspace.ts';

const [RAIN, WIND, SHIPS] = Object.values(TEXTS);
const BIJOY = 'Avgvi †mvbvi evsjv Avwg †Zvgvq fvjevwm| wPiw`b †Zvgvi AvKvk †Zvgvi evZvm evRvq evuwk| '.repeat(
  3,
);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const names = (page) => page.getByRole('table', { name: 'Attributions' }).locator('tbody button');
const drop = (page, texts) => page.getByLabel('Files to attribute').setInputFiles(textFiles(texts));

async function start(page) {
  await openTrained(page);
  await openScreen(page, 'attribute');
}

function onDisk(texts) {
  return Object.entries(texts).map(([name, text]) => {
    writeFileSync(test.info().outputPath(name), text);
    return test.info().outputPath(name);
  });
}

test('a long pasted text is edited at its end, and Ctrl+Z restores it', async ({ page, context }) => {
  const long = Array.from({ length: 1200 }, (_, i) => `The rain fell on roof ${i}.`).join('\n');
  const expectLength = (length) =>
    expect(page.locator('.text-box')).toContainText(`all ${length.toLocaleString('en')} characters`);
  await start(page);
  await context.grantPermissions(['clipboard-write', 'clipboard-read']);
  await textBox(page).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), long);
  await page.keyboard.press('Control+V');
  await expectLength(long.length);

  await page.keyboard.press('Control+End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('Delete');
  await expectLength(long.lastIndexOf('\n') + 1);
  await page.keyboard.press('Control+Z');
  await expectLength(long.length);
  await page.keyboard.press('Control+A');
  await page.keyboard.press('x');
  await expect(textBox(page)).toHaveValue('x');
  await page.keyboard.press('Control+Z');
  await expectLength(long.length);

  for (const key of ['C', 'X']) {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await page.keyboard.press('Control+A');
    await page.keyboard.press(`Control+${key}`);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(long);
  }
  await expect(textBox(page)).toHaveValue('');
  await page.keyboard.press('Control+V');
  await expectLength(long.length);

  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(`\n${WIND}`);
  await button(page, 'Show all').click();
  await expect(textBox(page)).toHaveValue(`${long}\n${WIND}`);
});

test('a manuscript corrected on disk is listed beside the old one, and each verdict is named', async ({
  page,
}) => {
  await start(page);
  await dragFiles(page, textBox(page), onDisk({ 'essay.txt': RAIN }));
  await expect(page.getByText('This result is for: essay.txt')).toBeVisible();
  await expect(verdict(page)).toContainText(/^\W*Ash/);
  for (const _ of ['corrected', 'the same again']) {
    await dragFiles(page, textBox(page), onDisk({ 'essay.txt': SHIPS }));
    await expect(page.getByText('This result is for: essay (2)')).toBeVisible();
  }
  await expect(verdict(page)).toContainText(/^\W*Birch/);
  await expect(names(page)).toHaveText(['essay.txt', 'essay (2).txt']);
  await button(page, 'essay.txt').click();
  await expect(textBox(page)).toHaveValue(RAIN);
});

test('a file dropped on the first page’s box is attributed, and is no candidate', async ({ page }) => {
  await openTrained(page);
  await dragFiles(page, textBox(page), onDisk({ 'Cedar_Essay.txt': RAIN }));
  await expect(textBox(page)).toHaveValue(RAIN);
  await openScreen(page, 'corpus');
  await expectAuthors(page, ['Ash', 'Birch']);
});

test('twenty files outlast a reload, and a click on one keeps what was typed', async ({ page }) => {
  await start(page);
  await drop(page, Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`letter ${i}.txt`, RAIN])));
  await expect(names(page)).toHaveCount(20);
  await page.reload();
  await expect(names(page)).toHaveCount(20);

  await textBox(page).fill('our ships carry salt');
  await button(page, 'letter 3.txt').click();
  await expect(textBox(page)).toHaveValue(RAIN);
  await button(page, 'Bring it back').click();
  await expect(textBox(page)).toHaveValue('our ships carry salt');

  await button(page, 'Clear the dropped files').click();
  await expect(names(page)).toHaveCount(0);
});

test('Bijoy is converted, pasted or dropped, and neither it nor English is taken for romanised Bengali', async ({
  page,
}) => {
  await page.goto('');
  await addCorpus(page);
  await openScreen(page, 'attribute');
  for (const text of [RAIN, BIJOY]) {
    await textBox(page).fill(text);
    await expect(verdict(page)).toHaveAttribute('aria-busy', 'false');
    await expect(page.getByText('Is this romanised Bengali?')).toBeHidden();
  }
  await button(page, 'Convert it to Unicode').click();
  await expect(textBox(page)).toHaveValue(/^আমার সোনার বাংলা/);

  await drop(page, { 'song.txt': BIJOY, 'hymn.txt': BIJOY, 'fair.txt': FORMAL.text });
  await names(page).getByText('hymn.txt').click();
  await expect(textBox(page)).toHaveValue(BIJOY);
  await button(page.locator('.callout.warning'), 'song.txt').click();
  await page.getByLabel('Encoding', { exact: true }).selectOption('bijoy');
  await expect(names(page).first()).toHaveAttribute('title', /^আমার সোনার/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'for the 1 other file' }).click();
  await expect(textBox(page)).toHaveValue(/^আমার সোনার বাংলা/);
});

test('a file dropped outside the zones goes to the nearest', async ({ page }) => {
  await page.goto('');
  await page.getByText('Try a sample').waitFor();
  await dragFiles(page, page.getByRole('heading', { level: 1 }), onDisk(TEXTS));
  await expectAuthors(page, ['Ash', 'Birch']);

  await page.goto('#/verify?view=pan');
  await dragFiles(
    page,
    page.getByRole('heading', { name: 'Training problems' }),
    onDisk({ 'truth.txt': 'A Y' }),
  );
  await expect(page.locator('.drop-zone')).toContainText([/A PAN folder/, /truth\.txt/]);
});
