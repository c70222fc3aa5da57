/** Installs the browsers that the tests drive, unless they are here already. */
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CHROMIUM, FIREFOX, HEADLESS_SHELL, WEBKIT_DRIVER, XVFB_RUN, findProgram } from './browsers.ts';

const run = (command: string): unknown => execSync(command, { stdio: 'inherit' });
const PACKAGES = {
  chromium: CHROMIUM,
  'chromium-headless-shell': HEADLESS_SHELL,
  'firefox-esr': FIREFOX,
  'webkit2gtk-driver': WEBKIT_DRIVER,
  'xvfb xauth': XVFB_RUN,
};
const missing = Object.entries(PACKAGES).flatMap(([name, program]) => (program ? [] : name));
// Ubuntu has apt-get too, but not these Chromium and Firefox.
const isDebian = (): boolean => /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (missing.length > 0 && process.getuid?.() === 0 && findProgram('apt-get') && isDebian()) {
  run('apt-get update -qq');
  run(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${missing.join(' ')}`);
} else if (!CHROMIUM) run('playwright install chromium');
