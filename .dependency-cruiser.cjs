/** Imports point one way: ui and cli → worker → storage, readers → engine. */
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    forbid('engine-stands-alone', '^src/engine', {
      path: '^src/(?!engine)|node_modules/(react|idb|comlink)',
    }),
    forbid('only-the-cli-uses-node', '^src/(?!cli)', { dependencyTypes: ['core'] }),
    forbid('readers-and-storage-look-down', '^src/(readers|storage)', { path: '^src/(worker|ui|cli)' }),
    forbid('workers-look-down', '^src/worker', { path: '^src/(ui|cli)' }),
    forbid('ui-takes-only-types-from-the-engine', '^src/ui', {
      path: '^src/(engine|readers|cli)',
      pathNot: '^src/readers/paths',
      dependencyTypesNot: ['type-only'],
    }),
    forbid('cli-has-no-page', '^src/cli', { path: '^src/ui' }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, exclude: '\\.as\\.ts$', tsPreCompilationDeps: true },
};
