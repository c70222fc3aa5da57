import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: 'build/vite',
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/setup.ts'],
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // Only ends a test that hangs: many train real models, on machines of any speed.
    testTimeout: 300_000,
    expect: { requireAssertions: true },
  },
});
