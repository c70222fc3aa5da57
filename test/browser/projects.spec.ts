import { expect, expectAccessible, test } from './fixtures.ts';
import { downloadFrom, expectAuthor, expectAuthors, expectTrained, openTrained } from './workspace.ts';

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

test('a project, and a model alone, give the same verdict in an empty profile', async ({
  page,
  browser,
  baseURL,
}) => {
  const question = 'the salt on our roof and the ships';
  await openTrained(page);
  await expectAuthor(page, question, /Ash|Birch/);
  const verdict = await page.getByRole('status', { name: 'Verdict' }).textContent();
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
  await expect(fresh.getByText('This model came without its texts')).toBeVisible();
  await fresh.reload();
  await expectTrained(fresh);
  await expectAuthor(fresh, question, verdict);
  await fresh.close();
});
