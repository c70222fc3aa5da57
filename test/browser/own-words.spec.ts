import { expect, expectAccessible, test } from './fixtures.ts';
import { addTexts, expectAuthors, openTrained } from './workspace.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const rowsOf = (page) => page.getByRole('table', { name: 'Documents' }).locator('tbody tr');
const mail = (from, day, body) =>
  `From x Mon Mar  4 10:00:00 2024\nFrom: ${from}\nSubject: Re: Path\nDate: ${day} Mar 2024 10:00 +0000\n\n${body}\n\n`;
const SAID = 'The river path is closed until the bridge is mended.';
const MBOX = [
  mail('Mira Sen <mira@example.org>', 1, `${SAID}\n\nMira Sen`),
  mail('Tom Hale <tom@example.org>', 2, `Then we take the hill road.\n\n${SAID}`),
  mail('Mira Sen <sen@example.net>', 3, 'কাল সকালে দেখা হবে।\n\n> <b>Then</b> we take the hill road.'),
].join('');

test('each cut is shown and can be undone, and one person’s two addresses are merged', async ({ page }) => {
  await page.goto('#/corpus');
  await addTexts(page, { 'list.mbox': MBOX });
  await expectAuthors(page, ['Mira Sen', 'Mira Sen (sen@example.net)', 'Tom Hale']);
  await button(page, 'Merge').click();
  await expectAuthors(page, ['Mira Sen', 'Tom Hale']);
  const words = page.getByRole('table', { name: 'Authors' }).locator('tbody td:nth-child(4)');
  await expect(words).toHaveText(['14', '6']);

  const summary = page.getByRole('listitem').filter({ hasText: '50% of the words' });
  await button(summary, 'list.mbox').click();
  const cuts = page.getByRole('region', { name: 'What was cut' }).locator('.cut');
  await expect(cuts).toHaveText([/^Signature.*Mira Sen$/, `Quotation${SAID}`, /^Quotation> <b>Then/]);
  await expectAccessible(page);
  await button(page, 'Keep the messages whole').click();
  await expect(words).toHaveText(['24', '16']);
  await button(page, 'Cut them again').click();
  await expect(words).toHaveText(['14', '6']);
  await button(page, 'Done').click();

  await page.reload();
  await button(page, 'list.mbox:2').click();
  await page.getByText('Cut: Quotation').click();
  await expect(page.getByRole('dialog')).toContainText(SAID);
});

test('Done takes the column that was chosen, and another header row keeps it', async ({ page }) => {
  await page.goto('#/corpus');
  await addTexts(page, {
    'rows.csv': 'author,text,editor\nAsh,one two,Elm\nBirch,three,Oak\nAsh,four five,Yew\n',
  });
  await button(page, 'rows.csv').click();
  await page.getByRole('dialog').getByLabel('Author', { exact: true }).selectOption('editor');
  await button(page, 'Done').click();
  await expectAuthors(page, ['Elm', 'Oak', 'Yew']);
  await button(page, 'rows.csv').click();
  await page.getByLabel('Header row').fill('2');
  await button(page, 'Done').click();
  await expectAuthors(page, ['Oak', 'Yew']);
});

test('Escape keeps a pasted text, and Cancel drops it', async ({ page }) => {
  await openTrained(page);
  const text = page.getByRole('dialog').getByLabel('Text');
  await button(page, 'paste a text').click();
  await text.fill('Acorns drop.');
  await page.keyboard.press('Escape');
  await button(page, 'paste a text').click();
  await expect(text).toHaveValue('Acorns drop.');
  await button(page, 'Cancel').click();
  await button(page, 'paste a text').click();
  await expect(text).toHaveValue('');
});

test('a tab is told of what another has removed, on any screen', async ({ page, context }) => {
  await openTrained(page);
  const other = await context.newPage();
  await other.goto('#/corpus');
  for (const tab of [page, other]) await rowsOf(tab).first().getByRole('checkbox').check();
  await page.getByRole('button', { name: /^Set (the )?author/ }).click();
  await page.getByRole('dialog').getByRole('combobox').fill('Elm');
  await other.getByRole('button', { name: /^Remove/ }).click();
  await expect(rowsOf(other)).toHaveCount(3);
  await expect(page.getByText('Removed 1 document')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Nothing was changed');
  await expect(page.getByText('Removed 1 document')).toBeVisible();

  await page.getByRole('link', { name: 'Explore' }).click();
  await other.getByRole('button', { name: /^Projects/ }).click();
  await button(other, 'Delete').click();
  await button(other, 'Delete for good').click();
  await expect(page.getByText('was deleted in another tab')).toBeVisible();
  await page.getByRole('link', { name: 'Corpus', exact: true }).click();
  await expect(page.getByText('Try a sample')).toBeVisible();
  await expect(page.getByText('Nothing was changed')).toHaveCount(0);
  await expect(other.getByText('was deleted in another tab')).toHaveCount(0);
});
