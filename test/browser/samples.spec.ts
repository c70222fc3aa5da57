import { expect, test } from './fixtures.ts';
import { textBox, verdict } from './main-job.ts';
import { addTexts, expectTrained } from './workspace.ts';

const button = (page, name) => page.getByRole('button', { name });

async function trySample(page, title) {
  await button(page, title).click();
  await expectTrained(page);
  await button(page, 'Try a text').click();
}

test('each sample corpus offers a text to try, until the corpus is another', async ({ page }) => {
  await page.goto('');
  await expect(page.getByText('Lekhok tells who wrote a text')).toBeVisible();
  await trySample(page, 'Three Bengali styles');
  await expect(verdict(page)).toContainText('সাধু গদ্য');
  await expect(page.locator('.verdict')).toHaveAttribute('data-verdict', 'unsure');
  await expect(page.locator('.verdict')).toContainText('register');

  await button(page, 'Undo').click();
  await trySample(page, 'State of the Union');
  await expect(page.getByText('This result is for: Part of Roosevelt’s address')).toBeVisible();
  await expect(verdict(page).locator('.author-name').first()).toHaveText('Franklin D. Roosevelt');

  await textBox(page).clear();
  await expect(button(page, 'Try a text')).toBeVisible();
  await button(page, 'Undo').click();
  await addTexts(page);
  await expectTrained(page);
  await expect(button(page, 'Try a text')).toBeHidden();
});
