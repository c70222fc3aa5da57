import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Fails on an uncaught error in the page, and on anything that its security policy had to stop. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    await run(page);
    expect(faults).toEqual([]);
  },
});

/** No axe finding in either theme. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // Legacy mode spares a second page for each check, and gives up only frames of other origins.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await axe.analyze();
    const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(findings, `${colorScheme} theme`).toEqual([]);
  }
}

/** For `setInputFiles`: `{ 'name.txt': 'text' }` as files. */
export function textFiles(texts) {
  return Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
}
