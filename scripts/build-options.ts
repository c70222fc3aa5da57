import { resolve } from 'node:path';

/** A task is imported both by its caller and, by name, by the pool's threads, so that warning is no news. */
export const BUILD_CHECKS = { ineffectiveDynamicImport: false, bundlerTimings: false };

/** ml-matrix exports only CommonJS, from which a bundler can drop nothing. Its ES source is half as much to load. */
export const SOURCES = { 'ml-matrix': resolve('node_modules/ml-matrix/src/index.js') };
