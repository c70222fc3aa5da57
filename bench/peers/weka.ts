import { existsSync } from 'node:fs';
import { range } from '../../src/engine/numeric/arrays.ts';
import type { TrainingTable } from '../../src/engine/methods/trees/tree.ts';
import { rowsOf, type Answers } from './learners.ts';
import { scratch, timeProcess } from '../measure.ts';

/** Where Debian's `weka` package puts it. */
const WEKA = process.env.LEKHOK_WEKA ?? '/usr/share/java/weka.jar';
export const hasWeka = existsSync(WEKA);

export function wekaAnswers(classifier: string, training: TrainingTable, test: TrainingTable): Answers {
  const files = [scratch('training.arff', toArff(training)), scratch('test.arff', toArff(test))];
  const program = ['-cp', WEKA, 'bench/peers/WekaLearner.java'];
  return JSON.parse(timeProcess('java', [...program, ...files, ...classifier.split(' ')]).stdout);
}

function toArff(table: TrainingTable): string {
  return [
    '@relation passages',
    ...range(table.width).map((feature) => `@attribute f${feature} numeric`),
    `@attribute class {${range(table.classes).join()}}`,
    '@data',
    ...rowsOf(table).map((row, i) => `${row.join()},${table.labels[i]}`),
  ].join('\n');
}
