import { mean, range } from '../../src/engine/numeric/arrays.ts';
import { hasShared, lekhok, scratch, shared, type Suite } from '../measure.ts';
import { score, share } from '../score.ts';
import { TASKS, readRows, testsOf, trainOf } from '../tasks.ts';

const suite: Suite = async function* () {
  if (!hasShared) return;
  const results = TASKS.flatMap((task) => {
    const model = train(trainOf(task));
    return testsOf(task).map(({ name, path }) => ({
      name: `${task} ${name}`,
      figures: [bestPeer(task, name), ...score(model, path)],
    }));
  });
  const means = range(3).map((column) => mean(results.map(({ figures }) => figures[column])));
  yield {
    title: 'the default method on each test file',
    header: ['Test', 'Best peer', 'Macro-F1', 'Calibration error', 'Verdict “author”', 'Of those, right'],
    rows: [
      ...results.map(({ name, figures }) => [name, ...figures.map(share)]),
      ['mean', ...means.map(share), '', ''],
    ],
  };
};
export default suite;

function train(corpus: string): string {
  const model = scratch('accuracy.lekhok-model');
  lekhok(['train', corpus, '--out', model], 1);
  return model;
}

function bestPeer(task: string, test: string): number {
  const results = readRows<{ task: string } & Record<string, { macroF1: number }>>(
    shared('peers/results.jsonl'),
  );
  return Math.max(...results.filter((result) => result.task === task).map((result) => result[test].macroF1));
}
