import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: 'build/vite',
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/setup.ts'],
    // Only ends a test that hangs: many train real models, on machines of any speed.
    testTimeout: 300_000,
    expect: { requireAssertions: true },
  },
});
