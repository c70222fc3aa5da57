import { execFileSync } from 'node:child_process';
import Papa from 'papaparse';
import { STUDY_LEADERS } from '../package/study.ts';
import { expect, test } from './fixtures.ts';
import { openScreen } from './main-job.ts';
import { downloadFrom, expectTrained } from './workspace.ts';

const lekhok = (command, ...flags) =>
  String(
    execFileSync(process.execPath, [
      'dist/node/lekhok.js',
      command,
      'dist/app/samples/state-of-the-union.zip',
      ...flags,
    ]),
  );

test('the worked study can be followed in the page, from the sample to a saved figure', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name });
  await page.goto('');
  await button('State of the Union').click();
  await button('Hide the names from training').click();
  await expect(button('Hide the names from training')).toBeHidden();
  await expectTrained(page);

  // The study reads none of the further results, which would double the run.
  await page.goto('#/evaluate?extras=none');
  await page.getByText('Settings and comparisons').click();
  await page.getByRole('checkbox', { name: 'Delta' }).check();
  await button('Run the evaluation').click();
  const methods = page.getByRole('table', { name: 'Methods on the same folds' });
  await expect(methods.getByRole('row', { name: 'Blend' })).toContainText(/^Blend9[5-9]\./);
  await expect(methods.getByRole('row', { name: 'Delta' })).toContainText(/^Delta(85\.[5-9]|86\.[0-4])/);
  await expect(page.locator('.command-line code')).toContainText('own-names');

  await openScreen(page, 'attribute');
  for (const [year, leader] of STUDY_LEADERS)
    await expect(page.getByRole('row', { name: year }).locator('.author-name').first()).toHaveText(leader);

  await openScreen(page, 'explore');
  await page.getByRole('tab', { name: 'Telling words' }).click();
  for (const [group, author] of Object.entries({
    'First group': 'George W. Bush',
    'Second group': 'Barack Obama',
  })) {
    await page.getByLabel(group, { exact: true }).selectOption(author);
    await button(`Add to “${group}”`).click();
  }
  await expect(page.getByRole('tabpanel')).toContainText('september');

  await page.getByRole('tab', { name: 'Map', exact: true }).click();
  await page.getByText('More settings').click();
  await page.getByLabel('Style only').check();
  await expect(page.getByRole('figure', { name: 'Principal components' })).toContainText(/style only/i);
  const save = async (format) =>
    String((await downloadFrom(page, button(`Save “Principal components” as ${format}`))).buffer);
  const svg = await save('SVG');
  expect(svg).toContain('Thomas Jefferson');
  for (const [year] of STUDY_LEADERS) expect(svg).toContain(year);
  const rowsOf = (csv) => Papa.parse(csv.trim(), { dynamicTyping: true }).data.slice(1);
  const near = (cell) => (typeof cell === 'number' ? expect.closeTo(cell, 6) : cell);
  const printed = rowsOf(lekhok('map', '--style-only', '--format', 'csv'));
  expect(rowsOf(await save('CSV'))).toEqual(printed.map((row) => row.map(near)));
});
