/** Installs the browsers that the tests drive, unless they are here already. */
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CHROMIUM, FIREFOX, findProgram } from './browsers.ts';

const run = (command: string): unknown => execSync(command, { stdio: 'inherit' });
const missing = [...(CHROMIUM ? [] : ['chromium']), ...(FIREFOX ? [] : ['firefox-esr'])];
// Ubuntu has apt-get too, but neither of these packages.
const isDebian = (): boolean => /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (missing.length > 0 && process.getuid?.() === 0 && findProgram('apt-get') && isDebian()) {
  run('apt-get update -qq');
  run(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${missing.join(' ')}`);
} else if (!CHROMIUM) run('playwright install chromium');
