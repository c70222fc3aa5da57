import { defineConfig } from 'vite';
import { BUILD_CHECKS } from './scripts/build-checks.ts';

/** Bundles the CLI and the engine with their libraries, so the package has no dependencies to install. */
export default defineConfig({
  publicDir: false,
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
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ name }) => (name === 'lekhok' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
