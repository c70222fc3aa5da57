import { sum } from '../../../src/engine/numeric/arrays.ts';
import { binaryDesign, fitLogistic } from '../../../src/engine/numeric/logistic.ts';

export interface Example {
  terms: number[];
  label: boolean;
  weight: number;
}

/** Ridge logistic regression. `ridge` is the penalty for each unit of the examples' weight. */
export function fitTerms<Term extends string>(
  names: readonly Term[],
  examples: Example[],
  ridge = 1e-4,
): Record<Term, number> {
  const weights = examples.map(({ weight }) => weight);
  const coefficients = fitLogistic(
    binaryDesign(
      examples.map(({ terms }) => terms),
      examples.map(({ label }) => label),
      weights,
    ),
    names.map((name) => ({ mean: 0, precision: name === 'intercept' ? 0 : ridge * sum(weights) })),
  );
  return Object.fromEntries(names.map((name, i) => [name, rounded(coefficients[i])])) as Record<Term, number>;
}

export function rounded(value: number): number {
  return Number(value.toFixed(3));
}
