import type { Attribution } from '../../src/engine/attribution/model.ts';
import { reliabilityOf } from '../../src/engine/attribution/reliability.ts';
import { mean, range } from '../../src/engine/numeric/arrays.ts';
import { confusionOf, ratio, scoresOf } from '../../src/engine/selection/metrics.ts';
import { hasShared, lekhok, scratch, shared, type Suite } from '../measure.ts';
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

function score(model: string, path: string): number[] {
  const [rows, answers] = [readRows(path), attribute(model, path)];
  const authors = [
    ...new Set([...rows, ...answers.flatMap(({ ranking }) => ranking)].map(({ author }) => author)),
  ];
  const actual = rows.map(({ author }) => authors.indexOf(author));
  // A text without words has no ranking, and counts as wrong.
  const predicted = answers.map(({ ranking }, i) =>
    ranking[0] ? authors.indexOf(ranking[0].author) : Number(actual[i] === 0),
  );
  const { calibrationError, verdicts } = reliabilityOf(
    answers.map(({ verdict, ranking }) => ({ verdict, probability: ranking[0]?.probability ?? 0 })),
    actual.map((author, i) => author === predicted[i]),
  );
  const named = verdicts.find(({ verdict }) => verdict === 'author')!;
  const { macroF1 } = scoresOf(confusionOf(actual, predicted, authors.length));
  return [macroF1, calibrationError, named.texts / rows.length, ratio(named.right, named.texts)];
}

function train(corpus: string): string {
  const model = scratch('accuracy.lekhok-model');
  lekhok(['train', corpus, '--out', model], 1);
  return model;
}

function attribute(model: string, texts: string): Attribution[] {
  return JSON.parse(lekhok(['attribute', model, texts, '--json'], 1).stdout);
}

function bestPeer(task: string, test: string): number {
  const results = readRows<{ task: string } & Record<string, { macroF1: number }>>(
    shared('peers/results.jsonl'),
  );
  return Math.max(...results.filter((result) => result.task === task).map((result) => result[test].macroF1));
}

function share(value: number): string {
  return value.toFixed(3);
}
