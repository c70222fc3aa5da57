import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, textFiles } from './fixtures.ts';

const SAMPLE = 'samples/bengali-styles';

export const SCREENS = ['corpus', 'attribute', 'evaluate', 'explore', 'verify'];

/** The Bengali sample as one table, with its three texts of unknown author. */
export const BENGALI_CORPUS = readdirSync(SAMPLE)
  .flatMap((author) =>
    readdirSync(join(SAMPLE, author)).map((work) =>
      JSON.stringify({ author, work, text: readFileSync(join(SAMPLE, author, work), 'utf8') }),
    ),
  )
  .join('\n');

/** Texts that the model has not seen, and the styles that they are in. */
export const FORMAL = {
  text: readFileSync(join(SAMPLE, 'unknown/মেলা ১.txt'), 'utf8').trim(),
  author: 'সাধু গদ্য',
};

export const textBox = (page) => page.getByRole('textbox', { name: 'Text to attribute' });
export const verdict = (page) => page.getByRole('status', { name: 'Verdict' });

export async function addCorpus(page, corpus = BENGALI_CORPUS) {
  await page.getByLabel('Add files').setInputFiles(textFiles({ 'corpus.jsonl': corpus }));
  await expect(textBox(page)).toBeVisible();
}

export async function expectAnswer(page, { text, author } = FORMAL) {
  await textBox(page).fill(text);
  await expect(verdict(page)).toHaveAttribute('aria-busy', 'false');
  const named = (await verdict(page).textContent()).match(/সাধু গদ্য|ঘরো\S+ আড্ডা|সংবাদ প্রতিবেদন|author \d+/);
  expect(named?.[0]).toBe(author);
}

/** Goes to a screen by its link, and waits until nothing on it is loading. */
export async function openScreen(page, screen) {
  const link = page.getByRole('navigation').locator(`a[href="#/${screen}"]`);
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(await link.textContent());
  await expect(page.locator('main progress')).toHaveCount(0);
}
