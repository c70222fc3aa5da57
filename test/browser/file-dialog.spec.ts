import { expect, expectAccessible, test, textFiles } from './fixtures.ts';
import { openScreen } from './main-job.ts';
import { openTrained } from './workspace.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('every drop of a test corpus can be read otherwise, also after a reload', async ({ page }) => {
  await openTrained(page);
  await openScreen(page, 'evaluate');
  await page.getByLabel('Test on').selectOption('test');
  await page
    .getByLabel('Add test files')
    .setInputFiles(
      textFiles({ 'rows.csv': 'author,text,truth\nElm,The rain fell,Ash\nOak,Ships sail,Birch\n' }),
    );
  await expect(page.locator('.test-authors')).toHaveText(/2 test documents.*Elm.*Oak/);
  await page
    .getByLabel('Add test files')
    .setInputFiles(textFiles({ 'Ash_Snow.txt': 'The snow fell.', 'Ash_Void.txt': '' }));
  await expect(page.getByText('3 test documents')).toBeVisible();
  await expect(page.getByText('rows, Ash_Snow, …')).toBeVisible();
  await page.reload();
  await page.getByText('Files, with their encodings').click();
  await button(page, 'rows.csv').click();
  await page.getByRole('dialog').getByLabel('Author', { exact: true }).selectOption('truth');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(page.locator('.test-authors')).toHaveText(/^3 test documents\W*Ash\W*Birch$/);
  await button(page, 'rows.csv').click();
  await button(page, 'Remove the file').click();
  await expect(page.locator('.test-authors')).toHaveText(/^1 test document\W*Ash$/);
  await button(page, 'Empty the test corpus').click();
  await expect(page.getByText('Drop the test corpus here')).toBeVisible();
});

test('Many texts takes a text column and shows the rest of a row, in two tabs and after a reload', async ({
  page,
  context,
}) => {
  const drop = (tab, texts) => tab.getByLabel('Files to attribute').setInputFiles(textFiles(texts));
  const rowsIn = (tab) => tab.getByRole('table', { name: 'Attributions' }).locator('tbody tr');
  await openTrained(page);
  await openScreen(page, 'attribute');
  const other = await context.newPage();
  await other.goto('#/attribute');
  await other.getByLabel('Files to attribute').waitFor({ state: 'attached' });
  const table =
    'roll,text,answer\nR7,Why is the lane wet in the morning when nobody has watered it,The rain fell on the roof\nR7,How,The wind blew\nR9,Who,Our ships carry salt\n';
  await Promise.all([drop(page, { 'class.csv': table }), drop(other, { 'late.txt': 'Sailors sing.' })]);
  for (const tab of [page, other]) await expect(rowsIn(tab)).toHaveCount(4);

  await page.getByText('Files, with their encodings').click();
  await button(page, 'class.csv').click();
  await page.getByRole('dialog').getByLabel('Text', { exact: true }).selectOption('answer');
  await page.getByRole('dialog').getByLabel('Author', { exact: true }).selectOption('No column');
  await button(page, 'Done').click();
  await expect(button(other, 'class.csv:3')).toHaveAttribute('title', /^Our ships/);
  await expect(rowsIn(page).filter({ hasText: 'class.csv:3' })).toContainText('R9');
  const scroller = page.locator('.attributions .table-scroll');
  expect(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth), 'hidden to the right').toBe(0);
  await page.getByLabel('Pool by').selectOption('roll');
  await expect(rowsIn(other)).toHaveCount(2);
  await page.reload();
  await expect(page.getByLabel('Pool by')).toHaveValue('roll');
  await expect(rowsIn(page)).toHaveCount(2);
});
