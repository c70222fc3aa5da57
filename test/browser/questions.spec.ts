// The three questions without a line-up, each from its sample on the empty page.
import { expect, expectAccessible, test } from './fixtures.ts';
import { downloadFrom } from './workspace.ts';

const button = (page, name) => page.getByRole('button', { name });

async function ask(page, question) {
  await page.goto('');
  await button(page, question).click();
}

test('a pile is grouped, and its groups become authors until that is undone', async ({ page }) => {
  await ask(page, 'Which of these texts are by the same person?');
  await expect(page.getByRole('heading', { name: /24 texts fall into \d groups/ })).toBeVisible();
  await expect(page.getByRole('figure', { name: 'Groups on the map' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('table', { name: 'Strongest links' }).locator('tbody button').first().click();
  await expect(page.getByRole('dialog').locator('mark').first()).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Use as authors').click();
  await expect(page.getByRole('table', { name: 'Authors' })).toContainText('Writer 2');
  await button(page, 'Undo').click();
  await expect(page.getByRole('link', { name: 'Group them by writer' })).toBeVisible();
});

test('a class shows its two borrowed texts first, with their habits and a report', async ({ page }) => {
  await ask(page, 'Did each student write their new essay?');
  const rows = page.getByRole('table', { name: 'New texts' }).locator('tbody tr');
  for (const row of [0, 1])
    await expect(rows.nth(row)).toContainText(/(Wilson|Reagan).*Unlike their earlier work/);
  await expectAccessible(page);
  const { buffer } = await downloadFrom(page, button(page, 'Download the report'));
  expect(buffer.toString()).toContain('Innocent causes');
  await rows.first().getByRole('button').click();
  await expect(page.getByRole('dialog').getByRole('table', { name: 'Habits that differ' })).toBeVisible();
});

test('a spliced text shows its two hands without a model', async ({ page }) => {
  await ask(page, 'Did one person write all of this?');
  await expect(page.getByRole('figure', { name: 'Probably 2 hands' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Likely hands' }).locator('tbody tr')).toHaveCount(3);
  await expectAccessible(page);
});
