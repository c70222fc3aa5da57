/** Imports point one way. In each of these lists, a folder may import only those before it. */
const ENGINE = [
  'numeric',
  'text',
  'features',
  'corpus',
  'selection',
  'distances',
  'methods',
  'attribution',
  'likeness',
];
const JOBS = ['evaluation', 'exploration', 'verification'];
const SOURCE = ['options', 'engine', 'io', 'report', 'project', 'worker', 'node'];

const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });
const anyOf = (root, folders) => `^${root}/(${folders.join('|')})/`;
const inOrder = (root, folders, above) =>
  folders.map((folder, i) =>
    forbid(`${folder}-looks-down`, anyOf(root, [folder]), {
      path: anyOf(root, [...folders.slice(i + 1), ...above]),
      // Data only. What a reader says of a file is stored with its translation, and an analysis describes its tables.
      pathNot: folder === 'worker' ? '^src/ui/messages/' : '^src/report/table\\.ts$',
    }),
  );

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    ...inOrder('src', SOURCE, ['ui', 'cli']),
    ...inOrder('src/engine', ENGINE, [...JOBS, 'papers']),
    forbid('jobs-stand-apart', anyOf('src/engine', JOBS), {
      path: anyOf('src/engine', [...JOBS, 'papers']),
      pathNot: '^src/engine/$1/',
    }),
    forbid('engine-stands-alone', '^src/engine', { path: 'node_modules/(react|idb|comlink)' }),
    forbid('only-the-shell-uses-node', '^src/(?!cli|node)', { dependencyTypes: ['core'] }),
    forbid('ui-takes-only-types-from-the-engine', '^src/ui', {
      path: '^src/(engine|io/read|node|cli|index)',
      pathNot: '^src/io/readers/paths',
      dependencyTypesNot: ['type-only'],
    }),
    forbid('shells-run-jobs-through-the-library', '^src/(cli|worker/(?!pool))', {
      path: '^src/(engine|api)/',
      dependencyTypesNot: ['type-only'],
    }),
    forbid('cli-has-no-page', '^src/cli', { path: '^src/ui' }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, exclude: '\\.as\\.ts$', tsPreCompilationDeps: true },
};
