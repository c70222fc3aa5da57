import { expect, expectAccessible, test } from './fixtures.ts';
import { openScreen, textBox, verdict } from './main-job.ts';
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

test('the ready-made model answers, credits its sources, and says what it cannot do', async ({ page }) => {
  await page.goto('');
  await trySample(page, 'Twelve Bengali authors');
  await expect(verdict(page)).toContainText('শরৎচন্দ্র চট্টোপাধ্যায়');
  await expect(page.getByText('This result is for: A model-written imitation')).toBeVisible();
  await expect(page.locator('.model-authors li')).toHaveCount(12);
  await expect(page.getByText('eboipotro')).toContainText('non-commercial');
  await expectAccessible(page);

  for (const [screen, words] of Object.entries({
    attribute: 'no other method or setting can be tried',
    evaluate: 'This project has a model, but no texts',
    explore: 'This project has a model, but no texts',
    verify: 'plays no part here',
  })) {
    await openScreen(page, screen);
    await expect(page.getByText(words)).toBeVisible();
    if (screen !== 'attribute') continue;
    await expect(page.locator('.telling-words li').first()).toBeVisible();
    await expect(page.locator('.telling-words button')).toHaveCount(0);
  }
});

test('a sample that cannot be fetched says so, and can be tried again', async ({ page }) => {
  await page.route('**/*.lekhok-model', (route) => route.abort(), { times: 1 });
  await page.goto('');
  await button(page, 'Twelve Bengali authors').click();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await button(page, 'Twelve Bengali authors').click();
  await expect(textBox(page)).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});
