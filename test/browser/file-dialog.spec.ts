import { expect, expectAccessible, test, textFiles } from './fixtures.ts';
import { openScreen } from './main-job.ts';
import { openTrained } from './workspace.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a test corpus gets its authors from the column that is chosen', async ({ page }) => {
  await openTrained(page);
  await openScreen(page, 'evaluate');
  await page.getByLabel('Test on').selectOption('test');
  await page
    .getByLabel('Add test files')
    .setInputFiles(
      textFiles({ 'rows.csv': 'author,text,truth\nElm,The rain fell,Ash\nOak,Ships sail,Birch\n' }),
    );
  await expect(page.locator('.test-authors')).toHaveText(/2 test documents.*Elm.*Oak/);
  await page.getByText('Files, with their encodings').click();
  await button(page, 'rows.csv').click();
  await page.getByRole('dialog').getByLabel('Author', { exact: true }).selectOption('truth');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(page.locator('.test-authors')).toHaveText(/2 test documents.*Ash.*Birch/);
  await button(page, 'rows.csv').click();
  await button(page, 'Remove the file').click();
  await expect(page.getByText('Drop the test corpus here')).toBeVisible();
});
