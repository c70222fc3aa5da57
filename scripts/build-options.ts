/** A task is imported both by its caller and, by name, by the pool's threads, so that warning is no news. */
export const BUILD_CHECKS = { ineffectiveDynamicImport: false, bundlerTimings: false };
