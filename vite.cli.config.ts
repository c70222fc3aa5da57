import { defineConfig } from 'vite';
import { BUILD_CHECKS, SOURCES } from './scripts/build-options.ts';

/**
 * Node spends more on opening a module than on reading it, and a command would open sixty. Each layer becomes one
 * file, with whatever it imports that no earlier layer has.
 */
const LAYERS = Object.entries({
  settings: /src.(notice|options.(settings|common|reading))\.ts/,
  corpus: /src.engine.(corpus|features|numeric.(?!eigen|logistic)|text.(?!stop-lists))/,
  reading: /src.(io.read-corpus|io.readers.tables.describe-tables|node.input-files)\.ts/,
}).map(([name, test]) => ({ name, test }));

/** Bundles the CLI and the engine with their libraries, so the package has no dependencies to install. */
export default defineConfig({
  publicDir: false,
  resolve: { alias: SOURCES },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      checks: BUILD_CHECKS,
      input: {
        index: 'src/node/index.ts',
        lekhok: 'src/cli/main.ts',
        'pool-thread': 'src/node/pool-thread.ts',
      },
      output: {
        codeSplitting: { groups: LAYERS },
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ name }) => (name === 'lekhok' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
