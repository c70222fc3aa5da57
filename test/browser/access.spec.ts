import { expect, expectAccessible, test } from './fixtures.ts';
import { FORMAL, SCREENS, addCorpus, expectAnswer, openScreen, textBox, verdict } from './main-job.ts';

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const state of ['empty', 'filled']) {
  test(`every screen, ${state}, passes axe, fits 360 px and 200% zoom, and is a step for Back`, async ({
    page,
  }) => {
    await page.goto('/');
    if (state === 'filled') await addCorpus(page).then(() => expectAnswer(page));
    for (const screen of SCREENS) {
      await test.step(screen, async () => {
        await page.setViewportSize({ width: 1280, height: 720 });
        await openScreen(page, screen);
        await expectAccessible(page);
        // At 200% zoom a window of 1280 px is laid out as one of 640.
        for (const width of [640, 360]) {
          await page.setViewportSize({ width, height: 640 });
          await expect.poll(() => overflow(page)).toBeLessThanOrEqual(0);
        }
      });
    }
    await page.goBack();
    await expect(page).toHaveTitle('Explore · Lekhok');
  });
}

test('the main job needs only the keyboard', async ({ page }) => {
  const tabTo = async (target) => {
    await target.waitFor();
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab does not reach ${target}`);
  };
  await page.goto('/');
  await tabTo(page.getByRole('button', { name: /Bengali styles/ }));
  await page.keyboard.press('Enter');
  await tabTo(textBox(page));
  await page.keyboard.insertText(FORMAL.text);
  await expect(verdict(page)).toContainText(FORMAL.author);
  await tabTo(page.getByRole('link', { name: 'See the evidence' }));
  await page.keyboard.press('Enter');
  await tabTo(page.getByText('Show as a table'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table', { name: 'Probability by author' })).toContainText(FORMAL.author);
});

test.describe('in a Bengali browser with a dark theme', () => {
  test.use({ locale: 'bn-BD', colorScheme: 'dark' });

  test('the app follows both, and remembers each switch', async ({ page }) => {
    await page.goto('/#/attribute');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('লেখক নির্ণয়');
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(21, 24, 27)');
    await page.setViewportSize({ width: 360, height: 640 });
    for (const screen of [...SCREENS, 'attribute']) {
      await openScreen(page, screen);
      await expect.poll(() => overflow(page), screen).toBeLessThanOrEqual(0);
    }
    await page.getByRole('button', { name: 'English' }).click();
    await page.getByRole('button', { name: 'Switch between light and dark' }).click();
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Attribute');
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(250, 248, 243)');
  });
});
