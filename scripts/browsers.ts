import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Chromium without its windows, whose own parts take a fifth of a test's time. */
export const HEADLESS_SHELL = findProgram('chromium-headless-shell');
/** Without one, Playwright uses the Chromium that it fetches itself. */
export const CHROMIUM = process.env.CHROMIUM ?? HEADLESS_SHELL ?? findProgram('chromium');
/** Without one, the tests in Firefox are skipped. */
export const FIREFOX = process.env.FIREFOX ?? findProgram('firefox-esr');
/** WebKitGTK's driver, and the virtual screen that its browser needs. Without both, the tests in WebKit are skipped. */
export const WEBKIT_DRIVER = findProgram('WebKitWebDriver');
export const XVFB_RUN = findProgram('xvfb-run');

export function findProgram(name: string): string | undefined {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}
