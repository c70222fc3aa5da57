import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './scripts/browsers.ts';

/** Tests the built app, as `lekhok serve` serves it. */
export default defineConfig({
  testDir: 'test/browser',
  // One for each core would leave it idle whenever a test waits.
  workers: '150%',
  // These only end a test that hangs: many steps wait for real training, on machines of any speed.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    // Few tests run long enough to gain from V8's last tier, and compiling for it takes a seventh of their time.
    launchOptions: { executablePath: CHROMIUM, args: ['--js-flags=--no-turbofan'] },
    serviceWorkers: 'block',
    actionTimeout: 120_000,
  },
  webServer: {
    command: 'node dist/node/lekhok.js serve --port 0',
    // The group becomes the environment variable from which Playwright takes its base URL.
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
});
