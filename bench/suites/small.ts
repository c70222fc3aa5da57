import { Attributor, trainModel } from '../../src/index.ts';
import { TUNING } from '../../src/engine/tuning.ts';
import { hasShared, type Suite } from '../measure.ts';
import { figuresOf, meanByTest } from '../refit/figures.ts';
import { share } from '../score.ts';
import {
  mixedProblems,
  novelProblems,
  studentProblems,
  unevenProblems,
  type Problem,
} from '../problems/small.ts';

/** Not that of the draws on which the blend is tuned. */
const SEED = 101;

const suite: Suite = async function* () {
  if (!hasShared) return;
  const problems = [
    ...novelProblems(2, SEED),
    ...unevenProblems(3, SEED),
    ...studentProblems(15, SEED),
    ...mixedProblems(15, SEED),
  ];
  const columns = [
    await measureWith({ skeletonShare: { short: 0, long: 0 } }, problems),
    await measureWith({ rareWords: { ...TUNING.rareWords, share: 0 } }, problems),
    await measureWith({ drift: { ...TUNING.drift, share: 0 } }, problems),
    await measure(problems, false),
    await measure(problems, true),
  ];
  yield {
    title: 'mean macro-F1 of the default on small problems',
    header: ['Problem', 'Without the skeleton', 'Without rare words', 'Without drift', 'Default', 'As typed'],
    rows: columns[0].map(({ test }, i) => [test, ...columns.map((column) => share(column[i].macroF1))]),
  };
};
export default suite;

async function measure(problems: Problem[], asTyped: boolean) {
  const results = [];
  for (const { kind, known, questions } of problems) {
    const documents = known.map((row) => ({ ...row, name: row.work }));
    const attributor = new Attributor(await trainModel({ documents, asTyped }));
    for (const [length, rows] of Object.entries(questions)) {
      const answers = rows.map(({ author, text }) => ({ author, ...attributor.attribute(text) }));
      results.push({ test: `${kind}, ${length}`, ...figuresOf(answers) });
    }
  }
  return meanByTest(results);
}

async function measureWith(changed: Partial<typeof TUNING>, problems: Problem[]) {
  const usual = { ...TUNING };
  Object.assign(TUNING, changed);
  return measure(problems, false).finally(() => Object.assign(TUNING, usual));
}
