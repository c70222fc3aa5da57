import type { Attribution } from '../../src/engine/attribution/model.ts';
import { reliabilityOf } from '../../src/engine/attribution/reliability.ts';
import { groupBy, mean } from '../../src/engine/numeric/arrays.ts';
import { confusionOf, scoresOf } from '../../src/engine/selection/metrics.ts';

export interface Figures {
  macroF1: number;
  calibrationError: number;
  logLoss: number;
  /** The leader's mean probability less how often it is right. */
  overconfidence: number;
}

/** A text's true author, and the answer. */
export type Answered = Pick<Attribution, 'ranking' | 'verdict'> & { author: string };

export function figuresOf(answers: Answered[]): Figures {
  const authors = [
    ...new Set(
      [...answers, ...answers.flatMap(({ ranking }) => ranking.slice(0, 1))].map(({ author }) => author),
    ),
  ];
  const actual = answers.map(({ author }) => authors.indexOf(author));
  // A text without words has no ranking, and counts as wrong.
  const predicted = answers.map(({ ranking }, i) =>
    ranking[0] ? authors.indexOf(ranking[0].author) : Number(actual[i] === 0),
  );
  const claims = answers.map(({ verdict, ranking }) => ({
    verdict,
    probability: ranking[0]?.probability ?? 0,
  }));
  const truths = answers.map(({ author, ranking }) => ranking.find((entry) => entry.author === author));
  return {
    macroF1: scoresOf(confusionOf(actual, predicted, authors.length)).macroF1,
    calibrationError: reliabilityOf(
      claims,
      actual.map((author, i) => author === predicted[i]),
    ).calibrationError,
    overconfidence: mean(claims.map(({ probability }, i) => probability - +(actual[i] === predicted[i]))),
    logLoss: mean(truths.map((truth) => -Math.log(Math.max(truth?.probability ?? 0, 1e-4)))),
  };
}

/** The mean over the folds of each test. */
export function meanByTest(results: (Figures & { test: string })[]): (Figures & { test: string })[] {
  return [...groupBy(results, ({ test }) => test)].map(([test, own]) => ({ test, ...meanOf(own) }));
}

export function meanOf(figures: Figures[]): Figures {
  const of = (name: keyof Figures): number => mean(figures.map((own) => own[name]));
  return {
    macroF1: of('macroF1'),
    calibrationError: of('calibrationError'),
    logLoss: of('logLoss'),
    overconfidence: of('overconfidence'),
  };
}
