import { addScaled, countEach, dot, mean, range, spreadSample } from '../numeric/arrays.ts';
import { fitLogistic, type DesignMatrix, type Prior } from '../numeric/logistic.ts';
import { TUNING } from '../tuning.ts';
import type { OutOfFold } from './out-of-fold.ts';

/** On standardised scores. It is never 0, which would lose the ranking, and its prior is all but flat. */
const INVERSE_TEMPERATURE: Prior = { mean: 1, precision: 0.01, least: 0.001 };
/** So many passages show whether the parts did well. */
const ENOUGH_TO_JUDGE = 300;

export interface Coefficients {
  /** For each part's evidence. */
  weights: number[];
  /** For an author's centred log size. */
  sizeBias: number;
}

/**
 * Stacking (Wolpert 1992) at one length: a conditional logit on out-of-fold scores, as the MAP estimate under a
 * Gaussian prior. The first coefficient scales the parts in their prior `shares`, and the others let each part,
 * and the class-size bias, depart from that. A single part has only the first, which is temperature scaling.
 */
export function fitStack(
  passages: OutOfFold[],
  shares: number[],
  areCorrections: boolean[] = [],
): Coefficients {
  const { weightDeviation, sizeDeviation } = TUNING.stack;
  // An author with no held-out passage could only ever be wrong, and would bias the rest.
  const authors = [...new Set(passages.map(({ author }) => author))];
  const units = shares.map((share, part) =>
    share > 0 ? 1 / deviationOf(passages, areCorrections[part] ? 0 : part, authors) : 0,
  );
  // Each feature of the regression is a direction among the parts and the size.
  const usual = [...shares.map((share, part) => share * units[part]), 0];

  /** Gives the inverse temperature, then the coefficients. Each of those may depart by so many steps a deviation. */
  function fit(tried: OutOfFold[], steps: number[]): [number, number[]] {
    const departures = steps.flatMap((step, i) =>
      step > 0 ? [usual.map((_, j) => (i === j ? step : 0))] : [],
    );
    const directions = [usual, ...departures];
    const priors = [INVERSE_TEMPERATURE, ...departures.map(() => ({ mean: 0, precision: 1 }))];
    const fitted = fitLogistic(designOf(tried, authors, directions), priors);
    return [
      fitted[0],
      usual.map((_, i) =>
        dot(
          fitted,
          directions.map((direction) => direction[i]),
        ),
      ),
    ];
  }

  let steps: number[] = [];
  if (shares.length > 1) {
    // Where the parts together did badly, as when folds share topics, a free departure would decide the ranking alone.
    const [overall] = fit(spreadSample(passages, ENOUGH_TO_JUDGE), [...units.map(() => 0), sizeDeviation]);
    steps = [...units.map((unit) => weightDeviation * unit), sizeDeviation].map(
      (step) => Math.min(overall, 1) * step,
    );
  }
  const [, total] = fit(passages, steps);
  return { weights: total.slice(0, -1).map((weight) => Math.max(0, weight)), sizeBias: total.at(-1)! };
}

/** The stack's log odds for a passage, up to a constant. */
export function logOddsOf({ evidence, sizes }: OutOfFold, { weights, sizeBias }: Coefficients): Float64Array {
  const total = new Float64Array(sizes).map((size) => sizeBias * size);
  evidence.forEach((scores, part) => scores && addScaled(total, weights[part], scores));
  return total;
}

/** Authors weigh the same, and all passages together weigh as their effective sample size. */
function designOf(passages: OutOfFold[], authors: number[], directions: number[][]): DesignMatrix {
  const width = directions.length;
  const values = new Float64Array(passages.length * authors.length * width);
  const inputs = directions.map((direction) => range(direction.length).filter((i) => direction[i] !== 0));
  passages.forEach(({ evidence, sizes }, passage) =>
    directions.forEach((direction, feature) => {
      for (const input of inputs[feature]) {
        const column = evidence[input] ?? sizes;
        // A conditional logit sees only differences, and these are safe from rounding.
        const origin = column[authors[0]];
        for (let i = 0, at = passage * authors.length * width + feature; i < authors.length; i++, at += width)
          values[at] += direction[input] * (column[authors[i]] - origin);
      }
    }),
  );
  const works = new Set(passages.map(({ work }) => work)).size;
  const effectiveSize = Math.min(passages.length, TUNING.stack.passagesPerWork * works);
  const counts = countEach(passages.map(({ author }) => author));
  const classOf = new Map(authors.map((author, i) => [author, i]));
  return {
    classes: authors.length,
    values,
    labels: passages.map(({ author }) => classOf.get(author)!),
    weights: passages.map(({ author }) => effectiveSize / authors.length / counts.get(author)!),
    // As Platt (1999): no finite run of right answers proves certainty.
    labelSmoothing: 1 / (effectiveSize + 2),
  };
}

/** The standard deviation of a part's evidence, less what each passage and each author always gets. */
function deviationOf(passages: OutOfFold[], part: number, authors: number[]): number {
  const ofAuthors = new Float64Array(authors.length);
  let squares = 0;
  for (const { evidence } of passages) {
    const scores = evidence[part]!;
    let centre = 0;
    for (const author of authors) centre += scores[author] / authors.length;
    authors.forEach((author, i) => {
      ofAuthors[i] += (scores[author] - centre) / passages.length;
      squares += (scores[author] - centre) ** 2;
    });
  }
  const variance = squares / passages.length / authors.length - mean(ofAuthors.map((value) => value * value));
  return variance > 1e-12 ? Math.sqrt(variance) : 1;
}
