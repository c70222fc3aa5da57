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

/** A theme changes nothing but colours. */
const RULES_OF_COLOUR = ['color-contrast', 'link-in-text-block'];

/** Axe would otherwise send and compile all of its source for each check. */
const unlessLoaded = (page) => page.evaluate(() => ('axe' in window ? ';' : undefined));

/** No axe finding in either theme. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // Legacy mode spares a second page for each check, and gives up only frames of other origins.
    const axe = new AxeBuilder({ page, axeSource: await unlessLoaded(page) })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(RULES_OF_COLOUR);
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
