import type { Attribution } from '../src/engine/attribution/model.ts';
import { reliabilityOf } from '../src/engine/attribution/reliability.ts';
import { mean } from '../src/engine/numeric/arrays.ts';
import { confusionOf, scoresOf } from '../src/engine/selection/metrics.ts';
import { lekhok } from './measure.ts';
import { readRows } from './tasks.ts';

/** Macro-F1, calibration error, the share of texts given the verdict `author`, and the share of those right. */
export function score(model: string, path: string): number[] {
  const [rows, answers] = [readRows(path), attribute(model, path)];
  const authors = [
    ...new Set([...rows, ...answers.flatMap(({ ranking }) => ranking)].map(({ author }) => author)),
  ];
  const actual = rows.map(({ author }) => authors.indexOf(author));
  // A text without words has no ranking, and counts as wrong.
  const predicted = answers.map(({ ranking }, i) =>
    ranking[0] ? authors.indexOf(ranking[0].author) : Number(actual[i] === 0),
  );
  const right = actual.map((author, i) => author === predicted[i]);
  const { calibrationError } = reliabilityOf(
    answers.map(({ ranking }) => ranking[0] ?? { probability: 0 }),
    right,
  );
  const named = right.filter((_, i) => answers[i].verdict === 'author').map(Number);
  const { macroF1 } = scoresOf(confusionOf(actual, predicted, authors.length));
  return [macroF1, calibrationError, named.length / rows.length, mean(named)];
}

export function share(value: number): string {
  return value.toFixed(3);
}

function attribute(model: string, texts: string): Attribution[] {
  return JSON.parse(lekhok(['attribute', model, texts, '--json'], 1).stdout);
}
