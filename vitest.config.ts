import { defineConfig } from 'vitest/config';

/** These replace globals or modules, or need a database or a cache that nothing has touched. */
const ISOLATED = [
  'test/ui/*.test.{ts,tsx}',
  'test/storage/{database,exploring,fixtures,released}.test.ts',
  'test/text/known-words.test.ts',
  // Long, and isolated files start first, so that no core waits for them at the end.
  'test/package/*.test.ts',
];

export default defineConfig({
  cacheDir: 'build/vite',
  test: {
    setupFiles: ['test/setup.ts'],
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // With every core taken, V8's helper threads only add work: these save a sixth where models are trained.
    execArgv: [
      '--single-threaded-gc',
      '--min-semi-space-size=32',
      '--max-semi-space-size=64',
      '--max-inlined-bytecode-size=100',
      '--max-inlined-bytecode-size-cumulative=150',
    ],
    // Only ends a test that hangs: many train real models, on machines of any speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true },
    restoreMocks: true,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      // The rest share a process for each core, which loads the engine and compiles its hot loops once.
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.{ts,tsx}'], exclude: ISOLATED, isolate: false },
      },
    ],
  },
});
