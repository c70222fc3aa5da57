/** `npx tsx bench/refit/frequencies.ts [METHOD…]` sweeps the defaults of the table methods on training folds. */
import { printLine } from '../../src/cli/terminal.ts';
import { evaluate } from '../../src/index.ts';
import { readRows, trainOf } from '../tasks.ts';

const TASKS = ['bengali-twelve', 'essays'];
const SWEEPS: [method: string, setting: string, values: number[]][] = [
  ['nsc', 'shrinkage', [0, 0.25, 0.5, 1, 2]],
  ['nsc', 'sampleWords', [200, 500, 2000]],
  ['knn', 'k', [1, 5, 15, 40]],
  ['knn', 'sampleWords', [200, 500, 2000]],
  ['neural-network', 'sampleWords', [50, 100, 200]],
  ['hmm', 'states', [1, 4, 8]],
];

const asked = process.argv.slice(2);
for (const [method, setting, values] of SWEEPS) {
  if (asked.length > 0 && !asked.includes(method)) continue;
  for (const task of TASKS) {
    const corpus = readRows(trainOf(task)).map((row) => ({ ...row, name: row.work }));
    const { sweep } = await evaluate(corpus, { method, folds: 3, sample: 60, sweep: { setting, values } });
    const figures = sweep!.map(({ value, macroF1 }) => `${value}: ${macroF1.toFixed(3)}`);
    printLine(`${method} ${setting} on ${task}   ${figures.join('   ')}`);
  }
}
