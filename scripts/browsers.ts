import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Without one, Playwright uses the Chromium that it fetches itself. */
export const CHROMIUM = process.env.CHROMIUM ?? findProgram('chromium');
/** Without one, the test in Firefox is skipped. */
export const FIREFOX = process.env.FIREFOX ?? findProgram('firefox-esr');

export function findProgram(name: string): string | undefined {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}
